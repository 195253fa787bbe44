import Testing
import WhorlUI

@MainActor struct StateTests {
  /// Grows by 10 with each tap.
  private struct Grower: View {
    @State var side: CGFloat = 10
    var body: some View { square(side).onTapGesture { side += 10 } }
  }

  @Test func stateLastsAsLongAsItsIdentity() throws {
    struct Parent: View {
      let changesIdentity: Bool
      @State var round = 0
      var body: some View {
        Grower(side: CGFloat(10 + round)).id(changesIdentity ? round : 0)
          .onAppear { _VirtualQueue.main.asyncAfter(deadline: .now() + 2) { round = 5 } }
      }
    }
    #expect(try Recorded(duration: 3, taps: [1], Parent(changesIdentity: false)).only(at: 2.5).width ~= 20)
    #expect(try Recorded(duration: 3, taps: [1], Parent(changesIdentity: true)).only(at: 2.5).width ~= 15)
  }

  @Test func oneViewInSeveralPlacesHasAStateInEach() throws {
    let grower = Grower()
    let row = HStack(spacing: 40) {
      grower
      grower
    }
    #expect(try Recorded(duration: 2, taps: [1], point: [75, 50], row).marks(at: 2).map(\.width) ~= [20, 10])
  }

  @Test func objectsAnnounceWhatEqualityCannotSee() throws {
    struct Item: Equatable {
      var side: CGFloat
      static func == (a: Item, b: Item) -> Bool { true }
    }
    final class Store: ObservableObject {
      @Published var item = Item(side: 10)
    }
    final class Manual: ObservableObject {
      let objectWillChange = PassthroughSubject<Void, Never>()
      var side: CGFloat = 10 {
        willSet { objectWillChange.send() }
      }
    }
    struct Sides: View {
      @StateObject var store = Store()
      @StateObject var manual = Manual()
      var body: some View {
        Rectangle().frame(width: store.item.side, height: manual.side).onAppear {
          _VirtualQueue.main.asyncAfter(deadline: .now() + 1) { store.item.side = 20 }
          _VirtualQueue.main.asyncAfter(deadline: .now() + 2) { manual.side = 30 }
        }
      }
    }
    let film = try Recorded(duration: 3, Sides())
    #expect(try [film.only(at: 1.5).width, film.only(at: 2.5).height] ~= [20, 30])
  }

  @Test func aBodyRunsOnlyWhenItsInputsOrItsStateChange() throws {
    struct Chancy: View {
      let most: CGFloat
      var body: some View { square(.random(in: 10...most, using: &_SeededGenerator.shared)) }
    }
    let film = try Recorded(duration: 2, taps: [1], Switch(animation: nil) { Chancy(most: 90).offset(x: $0 ? 10 : 0) })
    #expect(try film.only(at: 0).width == film.only(at: 1.5).width)
  }

  @Test func viewsFollowPublishedAndObservableProperties() throws {
    final class Old: ObservableObject {
      @Published var width: CGFloat = 10
    }
    struct Child: View {
      @EnvironmentObject var old: Old
      @Environment(Model.self) var new
      var body: some View { Rectangle().frame(width: old.width, height: new.height) }
    }
    struct Parent: View {
      @StateObject var old = Old()
      @State var new = Model()
      var body: some View {
        Child().environmentObject(old).environment(new).onAppear {
          _VirtualQueue.main.asyncAfter(deadline: .now() + 1) { old.width = 30 }
          _VirtualQueue.main.asyncAfter(deadline: .now() + 2) {
            withAnimation(.linear(duration: 1)) { new.height = 50 }
          }
        }
      }
    }
    let film = try Recorded(Parent())
    #expect(
      try [0, 1.5, 2.5].map { try film.only(at: $0).bounds.suffix(2) }.map(Array.init) ~= [
        [10, 10], [30, 10], [30, 30],
      ])
  }

  @Test func aModifierKeepsItsStateAndSeesNewContent() throws {
    struct Slide: ViewModifier {
      @State var x: CGFloat = 0
      func body(content: Content) -> some View { content.offset(x: x).onAppear { x = 30 } }
    }
    let film = try Recorded(taps: [0], Switch { square($0 ? 40 : 20).modifier(Slide()) })
    #expect(try film.only(at: 0.5).bounds ~= [115, 35, 30, 30])
  }

  @Test func aTimerThatKeepsAddingTurnsStillMakesALoop() throws {
    struct Ticker: View {
      let timer = _VirtualTimer.publish(every: 0.5, on: .main, in: .common).autoconnect()
      @State var degrees = 0.0
      var body: some View {
        square().offset(x: 30).rotationEffect(.degrees(degrees))
          .onReceive(timer) { _ in withAnimation(.linear(duration: 0.25)) { degrees += 90 } }
      }
    }
    #expect(try Recorded(duration: 2, Ticker()).only(at: 0.9).center ~= [100, 80])

    let loop = try Recorded(Ticker())
    #expect(loop.loopsSeamlessly && loop.duration ~= 2)
  }

  @Test func aTimerStopsWhenItIsCancelledOrItsViewGoes() throws {
    struct Counter: View {
      @Binding var count: Int
      let timer = _VirtualTimer.publish(every: 1, on: .main, in: .common).autoconnect()
      var body: some View { Color.clear.onReceive(timer) { _ in count += 1 } }
    }
    struct Parent: View {
      let lastShown: Int
      @State var count = 0
      var body: some View {
        square(CGFloat(10 + count)).background { if count <= lastShown { Counter(count: $count) } }
      }
    }
    #expect(try Recorded(duration: 6, Parent(lastShown: 1)).only(at: 6).width ~= 12)

    struct Alone: View {
      @State var count = 0
      let timer = _VirtualTimer.publish(every: 1, on: .main, in: .common).autoconnect()
      var body: some View {
        square(CGFloat(10 + count)).onReceive(timer) { _ in
          count += 1
          if count == 3 { timer.upstream.connect().cancel() }
        }
      }
    }
    #expect(try Recorded(duration: 6, Alone()).only(at: 6).width ~= 13)
  }

  @Test func aTapFindsItsViewByPlaceOrByLabel() throws {
    let row = HStack(spacing: 40) {
      Grower().accessibilityLabel("left")
      Grower().offset(y: 30)
    }
    func widths(label: String? = nil, point: [Double]? = nil) throws -> [Double] {
      try Recorded(duration: 2, taps: [1], label: label, point: point, row).marks(at: 2).map(\.width)
    }
    #expect(try widths() ~= [10, 20])
    #expect(try widths(label: "left") ~= [20, 10])
    #expect(try widths(point: [75, 50]) ~= [20, 10])
    #expect(refusal { try Recorded(taps: [1], label: "lefd", row) }?.contains("did you mean 'left'") == true)
    #expect(refusal { try Recorded(taps: [1], point: [5, 5], row) }?.contains("misses every view") == true)
  }

  @Test func aButtonInAListIsTappedByItsTextAndIsAStandIn() throws {
    struct Settings: View {
      @State var side: CGFloat = 10
      var body: some View {
        List {
          Section("Size") { Button("Grow") { side = 33 } }
          Toggle("Other", isOn: .constant(true))
          square(side)
        }
      }
    }
    let film = try Recorded(size: nil, duration: 2, taps: [1], label: "Grow", Settings())
    #expect(film.marks(at: 2).last!.width ~= 33)
    #expect(film.notes.count { $0.contains("StateTests.swift:") && $0.contains("plain stand-in") } == 3)
    #expect(film.warnings.isEmpty)
  }

  @Test func whatIsNotDrawnWarnsAtItsLine() throws {
    let view = VStack {
      Image(systemName: "star")
      square().blendMode(.plusDarker)
    }
    let warnings = try Recorded(view).warnings
    #expect(warnings.count { $0.contains("StateTests.swift:\(#line - 4):") && $0.contains("'star'") } == 1)
    #expect(warnings.count { $0.contains("StateTests.swift:\(#line - 4):") && $0.contains("plusDarker") } == 1)
  }

  @Test func runawayViewsEndInAnError() {
    struct Restless: View {
      @State var count = 0
      var body: some View { square().onChange(of: count, initial: true) { count += 1 } }
    }
    #expect(refusal { try Recorded(Restless()) }?.contains("limit of 10000 times") == true)
    #expect(refusal { try Recorded(ForEach(0..<Int.max, id: \.self) { _ in Circle() }) }?.contains("layers") == true)
    #expect(
      refusal { try Recorded(Start(animation: .bouncy(extraBounce: 1)) { square($0 ? 9 : 1) }) }?.contains(
        "never rests") == true)
  }
}

@Observable private final class Model {
  var height: CGFloat = 10
}
