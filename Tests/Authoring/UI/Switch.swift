import WhorlUI

/// Content that a tap switches on and off.
struct Switch<Content: View>: View {
  var animation: Animation? = .linear(duration: 1)
  @ViewBuilder let content: (Bool) -> Content
  @State private var isOn = false

  var body: some View {
    ZStack { content(isOn) }.onTapGesture { withAnimation(animation) { isOn.toggle() } }
  }
}

/// Content that is switched on when it appears.
struct Start<Content: View>: View {
  var animation: Animation? = .linear(duration: 1)
  @ViewBuilder let content: (Bool) -> Content
  @State private var isOn = false

  var body: some View {
    content(isOn).onAppear { withAnimation(animation) { isOn = true } }
  }
}

@MainActor func square(_ side: CGFloat = 20) -> some View { Rectangle().frame(width: side, height: side) }
