import WhorlComposition
import WhorlKeying
import WhorlSupport

/// Writes an animated sticker for Telegram, or says which of Telegram's rules the scene breaks.
package enum StickerWriter {
  /// The losses of Lottie that show in Telegram, and those that only a sticker has.
  package static let lossKinds: [Loss.Kind] = LottieWriter.lossKinds.filter(\.showsInTelegram) + StickerReview.lossKinds

  package static func write(_ composition: Composition, settings: ExportSettings) throws(Diagnostic) -> WrittenFile {
    let keyed = try LottieWriter.keyed(fitted(composition), options: settings.keying)
    let lottie = LottieWriter.write(keyed, isPretty: false, isSticker: true)
    let bytes = Gzip.packed(lottie.bytes)

    var review = StickerReview(of: keyed, byteCount: bytes.count)
    if let refusal = review.refusal { throw refusal }

    let ends = composition.metadata.loop != .forever && settings.keying.frozenAt == nil
    if ends && composition.jumpsAtSeam { review.reportJumpAtSeam() }
    return WrittenFile(bytes: bytes, losses: lottie.losses.filter(\.kind.showsInTelegram) + review.losses)
  }

  /// The composition scaled so that its longer side is the sticker's. The printer centres it.
  private static func fitted(_ composition: Composition) -> Composition {
    let size = composition.metadata.size
    let factor = Sticker.side / max(size.x, size.y)
    var fitted = factor == 1 ? composition : composition.scaled(by: factor)

    // A scene that ends gets a frame for its last picture. One of the full length has no room for that frame.
    let mostFrames = Sticker.longestDuration * FrameClock.framesPerSecond
    if FrameClock(fitted.metadata).endFrame > mostFrames { fitted.metadata.loop = .forever }
    return fitted
  }
}

extension Loss.Kind {
  /// Telegram plays stickers with rlottie. It refuses blurs and shadows, and repeats whatever the count.
  fileprivate var showsInTelegram: Bool {
    guard ![.blur, .shadow, .loopCount].contains(self) else { return false }
    return players.isEmpty || players.contains(.rlottie)
  }
}
