import SwiftUI

/// A view of the size and kind that people record: some shapes, a label and two endless animations.
struct Loader: View {
  @State private var isTurning = false
  @State private var isRaised = false

  var body: some View {
    VStack(spacing: 24) {
      ZStack {
        Circle()
          .stroke(.gray.opacity(0.2), lineWidth: 8)
        Circle()
          .trim(from: 0, to: 0.7)
          .stroke(.blue, style: StrokeStyle(lineWidth: 8, lineCap: .round))
          .rotationEffect(.degrees(isTurning ? 360 : 0))
          .animation(.linear(duration: 1).repeatForever(autoreverses: false), value: isTurning)
      }
      .frame(width: 80, height: 80)

      HStack(spacing: 8) {
        ForEach(0..<5) { index in
          Capsule()
            .fill(.primary)
            .frame(width: 8, height: isRaised ? 32 : 12)
            .animation(.easeInOut(duration: 0.5).repeatForever().delay(Double(index) / 10), value: isRaised)
        }
      }
      .frame(height: 32)

      Text("Loading")
        .font(.headline)
    }
    .frame(width: 200, height: 240)
    .onAppear {
      isTurning = true
      isRaised = true
    }
  }
}

#Preview {
  Loader()
}
