/// Turns the changes in one run of frames into images of a GIF.
///
/// A pixel is painted only if that brings it visibly nearer to its colour. Any other may be left transparent or be painted
/// too. Whichever continues the index before it is chosen, since long runs of one index compress best.
struct PatchCoder {
  /// A frame gets a palette of its own if the file's leaves its pixels with a larger mean of squared errors.
  private static let mostSquaredError: Int = 300
  /// So does a frame in which any one pixel would have a larger squared error: 5 levels in each channel inside an area of
  /// one colour, and 32 in one channel elsewhere. Otherwise a large change would hide a small shape of a new colour.
  private static let mostErrorInArea: Int32 = 75
  private static let mostErrorAnywhere: Int32 = 1024
  /// An error shows far more in a flat area than along an edge, so there it counts this many times.
  private static let weightOfFlatPixels: Int = 50
  /// A smaller squared error is let stand, which is 2 levels in each channel. So the long tail of a fade is not painted
  /// again in every frame. None is let stand where the file's palette has the very colour.
  private static let unseenError: Int32 = 12
  /// The same in a flat area, where it is 1 level.
  private static let unseenFlatError: Int32 = 3

  private let film: Film
  private let library: GIFLib
  private var shared: ColorMatcher
  /// What the file shows so far. A pixel that this run has not painted is clear.
  private let shown: Pixels
  /// For each pixel of the canvas, whether the current frame must paint it.
  private var isDue: [Bool]

  init(of film: Film, palette: Palette, library: GIFLib) {
    let canvas = film.area
    self.film = film
    self.library = library
    shared = ColorMatcher(palette)
    shown = Pixels(canvas)
    isDue = Array(repeating: false, count: canvas.width * canvas.height)
  }

  /// Nil if no pixel of the `changed` area needs to be painted.
  mutating func patch(for frame: Int, changed: PixelRect, now: Pixels, before: Pixels) -> Patch? {
    let (area, fitsSharedPalette) = markDuePixels(in: changed, now: now, before: before)
    guard !area.isEmpty else { return nil }

    var indices: [UInt8]
    var palette = shared.palette
    if fitsSharedPalette {
      indices = Self.paint(area, of: now, where: isDue, with: &shared, on: shown)
    } else {
      var counts = ColorCounts()
      counts.add(now, in: area)
      palette = Palette(for: counts, precision: .forOneFrame, exact: Set(film.items(inFrame: frame).ownColors))
      var own = ColorMatcher(palette)
      indices = Self.paint(area, of: now, where: isDue, with: &own, on: shown)
    }

    let image = library.image(of: &indices, in: area, palette: palette, isLocal: !fitsSharedPalette)
    return Patch(frame: frame, area: area, bytes: image, transparentIndex: palette.transparentIndex)
  }

  /// Sets `isDue` within the area, and returns the bounds of those pixels.
  private mutating func markDuePixels(
    in area: PixelRect, now: Pixels, before: Pixels
  ) -> (bounds: PixelRect, fitsSharedPalette: Bool) {
    var bounds = PixelBounds()
    var dueCount = 0
    var error = 0
    var missesColor = false

    for y in area.rows {
      let row = now.row(y, area.columns)
      let rowBefore = before.row(y, area.columns)
      let rowAbove = now.row(max(y - 1, 0), area.columns)
      let rowShown = shown.row(y, area.columns)
      let start = y * now.area.width + area.columns.lowerBound

      for x in row.indices {
        isDue[start + x] = false
        guard row[x] != rowBefore[x] else { continue }

        let nearest = Int32(shared.match(row[x]).squaredError)
        let isFlat = x > 0 && row[x] == row[x - 1]
        let allowed = Self.allowedError(whereNearestIs: nearest, isFlat: isFlat)
        guard rowShown[x] == 0 || rowShown[x].squaredDistance(to: row[x]) > allowed else { continue }

        isDue[start + x] = true
        bounds.include(x: area.columns.lowerBound + x, y: y)
        dueCount += 1
        error += Int(nearest) * (isFlat ? Self.weightOfFlatPixels : 1)
        if nearest > (isFlat && row[x] == rowAbove[x] ? Self.mostErrorInArea : Self.mostErrorAnywhere) {
          missesColor = true
        }
      }
    }
    return (bounds.rect, !missesColor && error <= Self.mostSquaredError * dueCount)
  }

  /// The squared error that a pixel may keep. Along an edge, painting must gain something over the palette's `nearest`.
  private static func allowedError(whereNearestIs nearest: Int32, isFlat: Bool) -> Int32 {
    guard nearest > 0 else { return 0 }
    return isFlat ? unseenFlatError : unseenError + min(nearest, Int32(mostSquaredError))
  }

  /// The indices of the area's pixels, which are also drawn on `shown`.
  private static func paint(
    _ area: PixelRect, of now: Pixels, where isDue: [Bool], with matcher: inout ColorMatcher, on shown: Pixels
  ) -> [UInt8] {
    let colors = matcher.palette.colors
    let transparent = matcher.palette.transparentIndex
    var indices = [UInt8](repeating: transparent, count: area.width * area.height)
    var last = transparent

    for (line, y) in area.rows.enumerated() {
      let row = now.row(y, area.columns)
      let rowShown = shown.row(y, area.columns)
      let start = y * now.area.width + area.columns.lowerBound

      for x in row.indices where isDue[start + x] || last != transparent {
        let index = matcher.match(row[x]).index
        let color = colors[Int(index)]
        let isNeeded = isDue[start + x] && color != rowShown[x]
        let isHarmless = isDue[start + x] || color == rowShown[x] || color == row[x]
        last = isNeeded || (isHarmless && index == last) ? index : transparent
        guard last != transparent else { continue }

        indices[line * area.width + x] = index
        rowShown[x] = color
      }
    }
    return indices
  }
}

/// Finds the nearest colour of a palette, and remembers recent answers.
private struct ColorMatcher {
  struct Match {
    /// No opaque pixel is 0.
    var pixel: Pixel = 0
    var index: UInt8 = 0
    var squaredError: UInt16 = 0
  }

  private static let slotBits: Int = 13
  /// Knuth's multiplier, which spreads neighbouring colours over the slots.
  private static let multiplier: Pixel = 2_654_435_761

  let palette: Palette
  private var slots: [Match] = Array(repeating: Match(), count: 1 << slotBits)

  init(_ palette: Palette) {
    self.palette = palette
  }

  mutating func match(_ pixel: Pixel) -> Match {
    let slot = Int((pixel &* Self.multiplier) >> (Pixel.bitWidth - Self.slotBits))
    if slots[slot].pixel != pixel {
      let nearest = palette.nearest(to: pixel)
      slots[slot] = Match(
        pixel: pixel, index: UInt8(nearest.index), squaredError: UInt16(clamping: nearest.squaredError))
    }
    return slots[slot]
  }
}
