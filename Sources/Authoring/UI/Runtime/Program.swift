import WhorlRecording

/// The entry points of a user's program. Its arguments are the paths of the request, and of the recording to write.
@MainActor public enum _Program {
  public static func record(_ view: @autoclosure () -> some View) -> Never {
    let stage = Stage.current
    let recording = stage.record(view())
    do {
      try JSONEncoder().encode(recording).write(to: URL(fileURLWithPath: CommandLine.arguments[2]))
    } catch {
      fatalError("cannot write the recording: \(error.localizedDescription)")
    }
    exit(0)
  }

  /// Xcode shows each member of a group of previews by itself, so the first is taken.
  public static func record(preview: @autoclosure () -> some View) -> Never {
    record(AnyView(preview().firstPreview))
  }

  public static func recordLiveView() -> Never {
    guard let view = PlaygroundPage.current.liveView?.rootOfPage else { fatalError("the playground set no live view") }
    record(view)
  }

  /// The stage for the request that the program was started with.
  nonisolated static func makeStage() -> Stage {
    do {
      let bytes = try Data(contentsOf: URL(fileURLWithPath: CommandLine.arguments[1]))
      let stage = Stage(try JSONDecoder().decode(RecordingRequest.self, from: bytes))
      stage.tasks = TaskQueue.install()
      return stage
    } catch {
      fatalError("cannot read the request: \(error.localizedDescription)")
    }
  }
}

/// A view that only lists others.
protocol ViewList {
  var firstView: (any View)? { get }
}

extension View {
  fileprivate var firstPreview: any View { (self as? ViewList)?.firstView?.firstPreview ?? self }
}
