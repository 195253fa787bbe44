import Testing
import WhorlUI

/// The frames are worked out from the rules in Apple's documentation. The canvas is 200 × 100 unless it is given.
@MainActor struct LayoutTests {
  private func frames(_ view: some View) throws -> [[Double]] { try Recorded(view).frames() }

  @Test func aShapeFillsItsSpaceAndACircleTakesTheShorterSide() throws {
    #expect(try frames(Rectangle()) ~= [[0, 0, 200, 100]])
    #expect(try frames(Circle().background(.red)) ~= [[50, 0, 100, 100], [50, 0, 100, 100]])
  }

  @Test func aStackSharesWhatItsFixedChildrenLeave() throws {
    let row = HStack {
      Rectangle()
      square(40)
      Rectangle()
    }
    #expect(try frames(row) ~= [[0, 0, 72, 100], [80, 30, 40, 40], [128, 0, 72, 100]])
  }

  @Test func theLeastFlexibleChildIsServedFirst() throws {
    let row = HStack(spacing: 0) {
      Rectangle()
      Rectangle().frame(maxWidth: 30)
      Rectangle().frame(minWidth: 90, maxWidth: 130)
    }
    // The second is offered 200 / 3 and takes 30. The third is offered 85 and takes 90, which leaves 80.
    #expect(try frames(row).map { $0[2] } ~= [80, 30, 90])
  }

  @Test func aHigherPriorityLeavesTheOthersOnlyTheirMinimum() throws {
    let row = HStack(spacing: 0) {
      Rectangle().frame(minWidth: 25)
      Rectangle().layoutPriority(1)
    }
    #expect(try frames(row).map { $0[2] } ~= [25, 175])
  }

  @Test func aSpacerPushesApartButYieldsToAShape() throws {
    let apart = HStack {
      square()
      Spacer()
      square()
    }
    #expect(try frames(apart) ~= [[0, 40, 20, 20], [180, 40, 20, 20]])

    let beside = VStack {
      Rectangle()
      Spacer()
    }
    #expect(try frames(beside) ~= [[0, 0, 200, 92]])
  }

  @Test func childrenLineUpOnTheirGuides() throws {
    let column = VStack(alignment: .leading, spacing: 0) {
      square(20)
      square(40).alignmentGuide(.leading) { $0.width / 2 }
    }
    #expect(try frames(column) ~= [[100, 20, 20, 20], [80, 40, 40, 40]])

    let pile = ZStack(alignment: .bottomTrailing) {
      square(60)
      square(20)
    }
    #expect(try frames(pile) ~= [[70, 20, 60, 60], [110, 60, 20, 20]])
  }

  @Test func aFrameAlignsItsContentAndDoesNotShrinkIt() throws {
    #expect(try frames(square().frame(maxWidth: .infinity, alignment: .trailing)) ~= [[180, 40, 20, 20]])
    #expect(try frames(square(60).frame(width: 20, height: 20, alignment: .topLeading)) ~= [[90, 40, 60, 60]])
    #expect(try frames(square().frame(minWidth: 50).background(.red))[0] ~= [75, 40, 50, 20])
    #expect(try frames(Rectangle().frame(idealWidth: 70).fixedSize()) ~= [[65, 45, 70, 10]])
  }

  @Test func paddingAndBackgroundDependOnTheirOrder() throws {
    #expect(try frames(square().padding().background(.red))[0] ~= [74, 24, 52, 52])
    #expect(try frames(square().background(.red).padding())[0] ~= [90, 40, 20, 20])
    #expect(try frames(Rectangle().padding(.leading, 30)) ~= [[30, 0, 170, 100]])
  }

  @Test func offsetThenRotationOrbitsAndTheReverseDoesNot() throws {
    #expect(try Recorded(square().offset(x: 30).rotationEffect(.degrees(90))).only().center ~= [100, 80])
    #expect(try Recorded(square().rotationEffect(.degrees(90)).offset(x: 30)).only().center ~= [130, 50])
    #expect(try frames(square().scaleEffect(2, anchor: .topLeading)) ~= [[90, 40, 40, 40]])
  }

  @Test func anAspectRatioFitsOrFills() throws {
    #expect(try frames(Rectangle().aspectRatio(0.5, contentMode: .fit)) ~= [[75, 0, 50, 100]])
    #expect(try frames(Rectangle().aspectRatio(1, contentMode: .fill)) ~= [[0, -50, 200, 200]])
  }

  @Test func aGeometryReaderIsGreedyAndPutsItsContentTopLeft() throws {
    let reader = GeometryReader { square($0.size.width / 4 + $0.frame(in: .global).minX) }.padding(10)
    #expect(try frames(reader) ~= [[10, 10, 55, 55]])
    #expect(try frames(square().position(x: 30, y: 20)) ~= [[20, 10, 20, 20]])
  }

  @Test func aModifierOnAGroupAppliesToEachMember() throws {
    let row = HStack(spacing: 0) {
      Group {
        Rectangle()
        Rectangle()
      }
      .frame(width: 30, height: 10)
    }
    #expect(try frames(row) ~= [[70, 45, 30, 10], [100, 45, 30, 10]])
  }

  @Test func aStrokeIsCentredOnItsOutlineAndABorderStaysInside() throws {
    #expect(try frames(Circle().stroke(lineWidth: 10)) ~= [[45, -5, 110, 110]])
    #expect(try frames(Circle().strokeBorder(lineWidth: 10)) ~= [[50, 0, 100, 100]])
    // A quarter from three o'clock to six, with flat ends.
    #expect(try frames(Circle().trim(to: 0.25).stroke(lineWidth: 10)) ~= [[100, 50, 55, 55]])
  }

  @Test func arcsTurnAsCoreGraphicsTurnsThem() throws {
    func arc(clockwise: Bool) -> Path {
      Path {
        $0.addArc(
          center: CGPoint(x: 50, y: 50), radius: 40, startAngle: .zero, endAngle: .degrees(90), clockwise: clockwise)
      }
    }
    #expect(try frames(arc(clockwise: false)) ~= [[50, 50, 40, 40]])
    #expect(try frames(arc(clockwise: true)) ~= [[10, 10, 80, 80]])

    var corner = Path()
    corner.move(to: .zero)
    corner.addArc(tangent1End: CGPoint(x: 50, y: 0), tangent2End: CGPoint(x: 50, y: 50), radius: 10)
    #expect([corner.currentPoint!.x, corner.currentPoint!.y] ~= [50, 10])
    #expect([corner.boundingRect.width, corner.boundingRect.height] ~= [50, 10])
  }

  @Test func textWrapsAndSharesABaseline() throws {
    #expect(try frames(Text("one").font(.system(size: 20)).background(.red))[0][3] ~= 24)
    #expect(try frames(Text("one two").font(.system(size: 20)).background(.red).frame(width: 50))[0][3] ~= 48)

    let row = HStack(alignment: .firstTextBaseline) {
      square()
      Text("L").font(.system(size: 50))
    }
    let marks = try Recorded(row).marks()
    #expect(abs(marks[0].y + marks[0].height - marks[1].y - marks[1].height) < 1)
  }

  @Test func textThatHasNoRoomShrinksOrIsCutShort() throws {
    let long = Text("one two three four five").font(.system(size: 20))
    for cut in [try frames(long.frame(width: 100, height: 30)), try frames(long.lineLimit(1).frame(width: 100))] {
      #expect((80...100).contains(cut[0][2]) && cut[0][3] < 24)
    }
    #expect(try frames(long.frame(width: 100, height: 30)) ~= frames(Text("one two t…").font(.system(size: 20))))

    let shrunk = try frames(long.lineLimit(1).minimumScaleFactor(0.1).frame(width: 100))[0]
    let whole = try frames(long.fixedSize())[0]
    #expect(shrunk[2] <= 100 && abs(shrunk[2] / shrunk[3] - whole[2] / whole[3]) < 0.01)
  }

  @Test func joinedTextsAndMarkdownWrapAsOneSentence() throws {
    let joined = try Recorded((Text("aaa bbb ") + Text("ccc ddd").bold()).frame(width: 110)).frames()
    // The second run starts at the end of the first line, and goes on at the start of the second.
    #expect(joined.count == 2 && abs(joined[1][0] - joined[0][0]) < 1 && joined[1][3] > 30)
    #expect(try frames(Text("aaa bbb **ccc ddd**").frame(width: 110)) ~= joined)
    #expect(try frames(Text("2 * 3 * snake_case_name")) ~= frames(Text(verbatim: "2 * 3 * snake_case_name")))
  }

  @Test func paddedTextsAreSpacedLikeOtherViews() throws {
    let column = try frames(VStack { ForEach(0..<2) { _ in Text("a").padding(1).background(.red) } })
    #expect(column[2][1] - column[0][1] - column[0][3] ~= 8)
  }

  @Test func theCanvasIsTheViewsOwnSizeIfItHasOne() throws {
    #expect(try Recorded(size: nil, square(64)).size == [64, 64])
    #expect(try Recorded(size: nil, Rectangle().frame(height: 20)).size == [390, 700])
  }

  @Test func theCanvasGrowsForMotionUnlessAFrameAroundItStatesItsSize() throws {
    #expect(try Recorded(size: nil, square(40).offset(x: 10)).size == [60, 40])

    let stated = try Recorded(size: nil, square(40).offset(x: 10).frame(width: 40, height: 40))
    #expect(stated.size == [40, 40])
    #expect(stated.notes.contains { $0.contains("--size 60x40") })
  }

  @Test func aLayoutOfTheUsersOwnPlacesItsChildren() throws {
    struct Stairs: Layout {
      func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        CGSize(width: 100, height: 60)
      }
      func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        for (index, subview) in subviews.enumerated() {
          subview.place(
            at: CGPoint(x: bounds.minX + 30 * CGFloat(index), y: bounds.maxY), anchor: .bottomLeading,
            proposal: .unspecified)
        }
      }
    }
    let view = Start { isOn in
      (isOn ? AnyLayout(Stairs()) : AnyLayout(VStackLayout(spacing: 0))) { ForEach(0..<2) { _ in square() } }
    }
    let film = try Recorded(view)
    #expect(film.frames(at: 1) ~= [[50, 60, 20, 20], [80, 60, 20, 20]])
    #expect(film.frames(at: 0.5) ~= [[70, 45, 20, 20], [85, 55, 20, 20]])
  }

  @Test func aCanvasDrawsInItsOwnTransformedCoordinates() throws {
    let canvas = Canvas { context, size in
      context.translateBy(x: size.width / 2, y: 10)
      context.scaleBy(x: 2, y: 2)
      context.fill(Path(CGRect(x: 0, y: 0, width: 10, height: 5)), with: .color(.red))
      context.stroke(Path(ellipseIn: CGRect(x: 0, y: 10, width: 10, height: 10)), with: .foreground, lineWidth: 2)
    }
    #expect(try frames(canvas) ~= [[100, 10, 20, 10], [98, 28, 24, 24]])
  }

  @Test func aPreferenceCarriesASizeUpwards() throws {
    struct Width: PreferenceKey {
      static let defaultValue: CGFloat = 0
      static func reduce(value: inout CGFloat, nextValue: () -> CGFloat) { value += nextValue() }
    }
    struct Sum: View {
      @State var width: CGFloat = 1
      var body: some View {
        VStack {
          ForEach([20, 30], id: \.self) { side in
            GeometryReader { Color.clear.preference(key: Width.self, value: $0.size.width) }.frame(width: side)
          }
          Rectangle().frame(width: width)
        }
        .onPreferenceChange(Width.self) { width = $0 }
      }
    }
    #expect(try Recorded(Sum()).only().width ~= 50)
  }
}
