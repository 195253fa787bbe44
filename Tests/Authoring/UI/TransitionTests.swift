import Testing
import WhorlUI

@MainActor struct TransitionTests {
  @Test func branchesCrossFadeWithTheNewOneInFront() throws {
    let film = try Recorded(taps: [1], Switch { if $0 { square(40) } else { square(20) } })
    #expect(film.marks(at: 1.25).map { [$0.width, 100 * $0.opacity] } ~= [[20, 75], [40, 25]])
    #expect(film.frames(at: 2) ~= [[80, 30, 40, 40]])
  }

  @Test func withoutAnAnimationBranchesSwitchAtOnce() throws {
    let film = try Recorded(duration: 2, taps: [1], Switch(animation: nil) { if $0 { square(40) } else { square(20) } })
    #expect(try [0.99, 1.01].map { try film.only(at: $0).width } ~= [20, 40])
  }

  @Test func aViewThatLeavesTakesNoRoomAndStaysWhereItWas() throws {
    let row = Switch { isOn in
      HStack(spacing: 0) {
        if !isOn { square().transition(.scale) }
        square()
      }
    }
    #expect(try Recorded(taps: [0], row).frames(at: 0.5) ~= [[85, 45, 10, 10], [95, 40, 20, 20]])
  }

  @Test func aSlideComesFromOneSideAndLeavesByTheOther() throws {
    let view = Switch { isOn in
      Color.clear
      if isOn { square(40).transition(.slide) }
    }
    let film = try Recorded(taps: [0, 2], view)
    #expect(try [0.25, 2.25].map { try film.only(at: $0).x } ~= [50, 90])
  }

  @Test func aTransitionAndOtherModifiersMayStandOutsideWhatChanges() throws {
    let sliding = try Recorded(taps: [0], Switch { square(40).id($0).transition(.slide) })
    #expect(sliding.marks(at: 0.25).map { [$0.x, $0.opacity] } ~= [[90, 1], [50, 1]])

    let boxed = Switch { isOn in
      Color.clear
      Group { if !isOn { square() } }.padding().background(.red)
    }
    #expect(try Recorded(taps: [0], boxed).marks(at: 0.25).map { 100 * $0.opacity } ~= [75, 75])
  }

  @Test func aTextThatChangesOnlyItsSizeGrows() throws {
    let film = try Recorded(taps: [0], Switch { Text("Big").font(.system(size: $0 ? 40 : 20)) })
    #expect(try film.only(at: 0.5).width ~= 1.5 * film.only(at: 0).width)
  }

  @Test func aTransitionBringsItsOwnAnimation() throws {
    let view = Switch(animation: nil) { isOn in
      Color.clear
      if isOn { square().transition(.opacity.animation(.linear(duration: 2))) }
    }
    #expect(try 100 * Recorded(taps: [1], view).only(at: 1.5).opacity ~= 25)
  }

  @Test func aViewThatComesBackTurnsRoundWhereItIs() throws {
    let view = Switch { isOn in
      Color.clear
      if !isOn { square() }
    }
    // The fade out has reached 0.4, and the fade in is a fifth of the way from there to 1.
    #expect(try 100 * Recorded(taps: [0, 0.4], view).only(at: 0.6).opacity ~= 52)
  }

  @Test func identifiedViewsKeepTheirIdentityWhenTheyChangePlaces() throws {
    let row = Switch { isOn in
      HStack(spacing: 0) { ForEach(isOn ? [40, 20] : [20, 40], id: \.self) { square($0) } }
    }
    #expect(try Recorded(taps: [0], row).frames(at: 0.25) ~= [[85, 30, 40, 40], [80, 40, 20, 20]])
  }

  @Test func aChangeOfZIndexReordersViewsWithoutStoppingThem() throws {
    let pile = Switch { isOn in
      square(20).offset(x: isOn ? 40 : 0).zIndex(isOn ? 1 : 0)
      square(40)
    }
    let film = try Recorded(taps: [1], pile)
    #expect(film.marks(at: 0.5).map(\.width) ~= [20, 40])
    #expect(film.frames(at: 1.5) ~= [[80, 30, 40, 40], [110, 40, 20, 20]])
  }

  @Test func aTextCrossFadesOnlyWithAnAnimation() throws {
    #expect(
      try Recorded(taps: [0], Switch { Text($0 ? "On" : "Off") }).marks(at: 0.25).map { 100 * $0.opacity } ~= [75, 25])
    #expect(
      try Recorded(duration: 1, taps: [0], Switch(animation: nil) { Text($0 ? "On" : "Off") }).marks(at: 0.25).count
        == 1)
  }

  /// A ring that flies from the middle of the screen to its corner.
  private struct Hero: View {
    let scalesToFit: Bool
    @Namespace var space

    var body: some View {
      Switch(animation: .spring(duration: 0.6)) { isSmall in
        if isSmall {
          ring(50, line: 4).padding(24).frame(width: 390, height: 700, alignment: .topTrailing)
        } else {
          ring(220, line: 12)
        }
      }
      .frame(width: 390, height: 700)
    }

    @ViewBuilder func ring(_ side: CGFloat, line: CGFloat) -> some View {
      let circle = Circle().stroke(lineWidth: line).frame(width: side, height: side)
      if scalesToFit {
        GeometryReader { room in
          circle.scaleEffect(room.size.width / side).frame(width: room.size.width, height: room.size.height)
        }
        .matchedGeometryEffect(id: 0, in: space)
        .frame(width: side, height: side)
      } else {
        circle.matchedGeometryEffect(id: 0, in: space)
      }
    }
  }

  /// How far SwiftUI's stepped spring of 0.6 s has come at these times.
  @Test(arguments: [(0.105, 0.30532), (0.205, 0.63493), (0.305, 0.82751), (0.605, 0.98563)])
  func aMatchedFrameIsOnlyOfferedToItsContent(time: Double, p: Double) throws {
    let center = [195 + 146 * p, 350 - 301 * p]
    let side = 220 - 170 * p

    let rigid = try Recorded(size: nil, taps: [1], Hero(scalesToFit: false)).marks(at: 1 + time)
    #expect(rigid.map { $0.center + [$0.width, $0.opacity] } ~= [center + [232, 1 - p], center + [54, p]])

    let scaled = try Recorded(size: nil, taps: [1], Hero(scalesToFit: true)).marks(at: 1 + time)
    #expect(scaled.map { $0.center + [$0.width] } ~= [center + [side * 232 / 220], center + [side * 54 / 50]])
  }

  @Test func aViewThatIsNoSourceFollowsOneThatIsDrawnAfterIt() throws {
    struct Highlight: View {
      @Namespace var space
      var body: some View {
        Switch { isOn in
          Rectangle().matchedGeometryEffect(id: 0, in: space, isSource: false)
          Color.clear.matchedGeometryEffect(id: 0, in: space).frame(width: isOn ? 60 : 20, height: 20).offset(
            x: isOn ? 40 : 0)
        }
      }
    }
    let film = try Recorded(taps: [1], Highlight())
    #expect(try [0, 1.5].map { try film.only(at: $0).bounds } ~= [[90, 40, 20, 20], [100, 40, 40, 20]])
  }
}
