import Testing
import WhorlUI

@MainActor struct AnimationTests {
  @Test func aTimingCurveIsRecordedWithoutSamples() throws {
    let film = try Recorded(Start(animation: .easeInOut(duration: 2)) { square().offset(x: $0 ? 80 : 0) })
    #expect(try film.only(at: 0.5).x ~= 90 + 80 * 0.129162)
    #expect(film.duration == 2)
    #expect(film.sampleCount == 0)
  }

  @Test func layoutIsNotAnimatedButItsResultsAre() throws {
    // Laying out the eased width of 100 would give a circle of 100. The circle's own frame is half way from 20 to 100.
    let film = try Recorded(Start { Circle().frame(width: $0 ? 180 : 20, height: 100) })
    #expect(try film.only(at: 0.5).bounds ~= [70, 20, 60, 60])
  }

  @Test func anAnimationWithAValueReachesOnlyWhatItWraps() throws {
    let view = Start(animation: nil) { isOn in
      square().offset(x: isOn ? 40 : 0).animation(.linear(duration: 1), value: isOn).offset(y: isOn ? 30 : 0)
    }
    #expect(try Recorded(view).only(at: 0.25).center ~= [110, 80])
  }

  @Test func anAnimationWithAValueWaitsForThatValue() throws {
    let view = Start { square().offset(x: $0 ? 40 : 0).animation(.linear(duration: 4), value: 7) }
    #expect(try Recorded(view).only(at: 0.5).center ~= [120, 50])
  }

  @Test func theInnermostAnimationWinsAndNilCounts() throws {
    let view = Start { isOn in
      square().offset(x: isOn ? 40 : 0).animation(nil).offset(y: isOn ? 40 : 0).animation(.linear(duration: 4))
    }
    #expect(try Recorded(view).only(at: 1).center ~= [140, 60])
  }

  @Test func anInnerAnimationCatchesOuterLayoutUpToAGeometryEffect() throws {
    let slow = Animation.linear(duration: 4)
    let caught = Start { square().animation(slow).frame(width: 100, alignment: $0 ? .trailing : .leading) }
    #expect(try Recorded(caught).only(at: 1).x ~= 70)

    let shielded = Start {
      square().animation(slow).geometryGroup().frame(width: 100, alignment: $0 ? .trailing : .leading)
    }
    #expect(try Recorded(shielded).only(at: 1).x ~= 130)
  }

  /// SwiftUI was recorded at 148 and 145 on a way from 100 to 200 that is sent back after 0.4 s.
  @Test func timingCurvesBlendAsSwiftUIWasRecordedTo() throws {
    let film = try Recorded(size: [200, 100], taps: [0, 0.4], Switch { square().offset(x: $0 ? 100 : 0) })
    #expect(try [0.6, 0.9].map { try film.only(at: $0).center[0] } ~= [148, 145])
  }

  @Test func aChangeWithoutAnimationMovesTheTargetAndCancelsNothing() throws {
    struct Nudged: View {
      @State var x: CGFloat = 0
      var body: some View {
        square().offset(x: x).onAppear { withAnimation(.linear(duration: 1)) { x = 40 } }.onTapGesture { x = 50 }
      }
    }
    let film = try Recorded(taps: [0.5], Nudged())
    #expect(try [0.25, 0.75, 1].map { try film.only(at: $0).center[0] } ~= [110, 140, 150])
  }

  @Test func aValueThatIsSetAndThenAnimatedSetsOffFromTheFirst() throws {
    struct Twice: View {
      @State var x: CGFloat = 0
      var body: some View {
        square().offset(x: x).onAppear {
          x = -40
          withAnimation(.linear(duration: 1)) { x = 40 }
        }
      }
    }
    #expect(try Recorded(Twice()).only(at: 0.25).center[0] ~= 80)
  }

  /// SwiftUI was recorded at (140, 83, 162) half way from red to blue.
  @Test func coloursBlendInOklabAndClearHasNoHue() throws {
    let (red, blue) = (Color(red: 1, green: 0, blue: 0), Color(red: 0, green: 0, blue: 1))
    #expect(try Recorded(Start { $0 ? blue : red }).only(at: 0.5).color.map { $0.rounded() } == [140, 83, 162])

    let fading = try Recorded(Start { $0 ? red : Color.clear }).only(at: 0.5)
    #expect(fading.color + [100 * fading.opacity] ~= [255, 0, 0, 50])
    #expect(try Recorded(Start { $0 ? Color.clear : blue }).only(at: 0.5).color ~= [0, 0, 255])
  }

  @Test func bothAppearancesAreRecorded() throws {
    let tinted = try Recorded(Color.cyan)
    #expect(tinted.marks()[0].color ~= [0x32, 0xAD, 0xE6])
    #expect(tinted.marks(isDark: true)[0].color ~= [0x64, 0xD2, 0xFF])

    struct Adaptive: View {
      @Environment(\.colorScheme) var scheme
      var body: some View { square(scheme == .dark ? 40 : 20) }
    }
    let adaptive = try Recorded(Adaptive())
    #expect([false, true].map { adaptive.marks(isDark: $0).map(\.width) } ~= [[20], [40]])

    let insistent = try Recorded(size: nil, square().offset(x: 5).preferredColorScheme(.dark))
    #expect(insistent.frames()[0] ~= [0, 0, 30, 20])
    #expect(insistent.marks().map(\.color) ~= [[0, 0, 0], [255, 255, 255]])
  }

  @Test func aCompletionWaitsForTheLogicalEnd() throws {
    struct Relay: View {
      @State var stage = 0
      var body: some View {
        square(stage < 2 ? 20 : 40).offset(x: stage > 0 ? 40 : 0).onAppear {
          withAnimation(.spring(duration: 0.6, bounce: 0.5)) {
            stage = 1
          } completion: {
            stage = 2
          }
        }
      }
    }
    let film = try Recorded(Relay())
    #expect(try [0.59, 0.61].map { try film.only(at: $0).width } ~= [20, 40])
  }

  @Test func staggeredRepeatsBecomeOneSeamlessPeriod() throws {
    let dots = Start(animation: nil) { isOn in
      HStack {
        ForEach(0..<3) { index in
          square().scaleEffect(isOn ? 0.5 : 1)
            .animation(.easeInOut(duration: 0.6).repeatForever().delay(0.2 * Double(index)), value: isOn)
        }
      }
    }
    let film = try Recorded(dots)
    #expect(film.loopsSeamlessly)
    #expect(abs(film.duration - 1.2) < 1e-6)
  }

  @Test func aLoopSaysWhatItLeavesOutOrCannotClose() throws {
    let entering = Start(animation: nil) { isOn in
      square().opacity(isOn ? 0.5 : 1).animation(.linear(duration: 1).repeatForever(), value: isOn)
        .offset(x: isOn ? 40 : 0).animation(.linear(duration: 3), value: isOn)
    }
    #expect(try Recorded(entering).notes.contains { $0.contains("the first 3 s lead up to the loop") })

    struct Uneven: View {
      @Environment(\.colorScheme) var scheme
      var body: some View {
        Start(animation: .linear(duration: scheme == .dark ? 0.7 : 1).repeatForever()) { square($0 ? 40 : 20) }
      }
    }
    #expect(try Recorded(Uneven()).warnings.contains { $0.contains("the dark one jumps") })
  }

  @Test func phasesFollowOneAnotherAndSkipOneThatChangesNothing() throws {
    let view = square().phaseAnimator([0, 40, 40, 80] as [CGFloat]) { content, x in
      content.offset(x: x)
    } animation: {
      .linear(duration: $0 == 0 ? 2 : 1)
    }

    let film = try Recorded(duration: 5, view)
    #expect(try [0.5, 1.5, 3, 4.5].map { try film.only(at: $0).center[0] } ~= [120, 160, 140, 120])
    #expect(try Recorded(view).duration ~= 4)
  }

  @Test func triggeredPhasesRunOnceAndComeBack() throws {
    let view = Switch { isOn in
      PhaseAnimator([0, 40] as [CGFloat], trigger: isOn) {
        square().offset(x: $0)
      } animation: { _ in
        .linear(duration: 1)
      }
    }
    let film = try Recorded(taps: [1], view)
    #expect(try [0.5, 1.5, 2.75].map { try film.only(at: $0).center[0] } ~= [100, 120, 110])
    #expect(film.duration ~= 3)
  }

  @Test func keyframesRunInParallelAndRepeat() throws {
    struct Pose {
      var x = 0.0
      var size = CGSize(width: 1, height: 1)
    }
    let view = square().keyframeAnimator(initialValue: Pose()) { content, pose in
      content.scaleEffect(pose.size).offset(x: pose.x)
    } keyframes: { _ in
      KeyframeTrack(\.x) {
        CubicKeyframe(80, duration: 1)
        MoveKeyframe(-40)
        LinearKeyframe(0, duration: 0.5)
      }
      KeyframeTrack(\.size) { LinearKeyframe(CGSize(width: 2, height: 3), duration: 1) }
    }

    // A cubic between two rests is 3u² − 2u³ of the way.
    let film = try Recorded(duration: 3, view)
    #expect(try film.only(at: 0.31).center[0] ~= 100 + 80 * 0.31 * 0.31 * (3 - 2 * 0.31))
    #expect(try film.only(at: 1.005).bounds ~= [40.4, 20, 40, 60])
    #expect(try film.only(at: 1.81).bounds ~= film.only(at: 0.31).bounds)
    #expect(try Recorded(view).duration ~= 1.5)
  }

  @Test func keyframesOfANumberNeedNoTrack() throws {
    let view = Switch { isOn in
      KeyframeAnimator(initialValue: 0.0, trigger: isOn) {
        square().offset(x: $0)
      } keyframes: { start in
        LinearKeyframe(start + 20, duration: 1)
      }
    }
    let film = try Recorded(taps: [1, 3], view)
    #expect(try [0.5, 1.5, 2.5, 3.5].map { try film.only(at: $0).center[0] } ~= [100, 110, 120, 130])
  }

  @Test func aCustomShapeIsAskedForEachPathOnTheWay() throws {
    struct Bar: Shape {
      var animatableData: Double
      func path(in rect: CGRect) -> Path {
        Path(CGRect(x: 0, y: 0, width: rect.width * animatableData * animatableData, height: 10))
      }
    }
    let film = try Recorded(Start { Bar(animatableData: $0 ? 1 : 0.5) })
    #expect(try film.only(at: 0.41).width ~= 200 * 0.705 * 0.705)
  }

  @Test func aGeometryEffectAndAnAnimatableViewSeeEachValue() throws {
    nonisolated struct Shake: GeometryEffect {
      var animatableData: CGFloat
      func effectValue(size: CGSize) -> ProjectionTransform {
        ProjectionTransform(CGAffineTransform(translationX: size.width * sin(2 * .pi * animatableData), y: 0))
      }
    }
    let shaken = try Recorded(Start { square().modifier(Shake(animatableData: $0 ? 1 : 0)) })
    #expect(try shaken.only(at: 0.13).center[0] ~= 100 + 20 * sin(2 * .pi * 0.13))

    struct Tally: View, Animatable {
      nonisolated var animatableData: Double
      var body: some View { HStack { ForEach(0..<Int(animatableData), id: \.self) { _ in square() } } }
    }
    let tally = try Recorded(Start { Tally(animatableData: $0 ? 4 : 0) })
    #expect([0.1, 0.3, 0.8].map { tally.marks(at: $0).count } == [0, 1, 3])
  }

  @Test func aTimelineFollowsTheVirtualDate() throws {
    let view = TimelineView(.animation) { square().offset(x: 50 * sin(.pi * $0.date.timeIntervalSinceReferenceDate)) }
    #expect(try Recorded(duration: 1, view).only(at: 0.21).center[0] ~= 100 + 50 * sin(.pi * 0.21))
    #expect(try Recorded(view).duration ~= 2)
  }

  /// A flower of five and a half petals, whose centres lie at R(1 − p)(1 − 0.7p) from the middle.
  @Test(arguments: [0, 0.5, 0.8]) func anchorsAnimateWithTheirAngles(p: Double) throws {
    let flower = Start { isClosed in
      ZStack {
        ForEach(0..<6) { index in
          Circle().frame(width: 80).rotationEffect(
            .degrees(360 / 5.5 * Double(index)), anchor: isClosed ? .center : .leading)
        }
      }
      .offset(x: isClosed ? 0 : 40)
      .frame(width: 160, height: 160)
      .rotationEffect(.degrees(isClosed ? -90 : 0))
      .scaleEffect(isClosed ? 0.3 : 1)
      .rotationEffect(.degrees(-60))
      .rotation3DEffect(.degrees(180), axis: (0, 1, 0))
    }
    let centers = (0..<6).map { index in
      let angle = (240 + 90 * p - 360 * Double(index) / 5.5) * .pi / 180
      let distance = 40 * (1 - p) * (1 - 0.7 * p)
      return [80 + distance * cos(angle), 80 + distance * sin(angle)]
    }
    #expect(try Recorded(size: nil, flower).marks(at: p).map(\.center) ~= centers)
  }
}
