import WhorlRecording

extension View {
  public func onAppear(perform action: (() -> Void)? = nil) -> some View {
    watching { site in
      site.onChange(of: true, initial: true) { _, _ in action?() }
    }
  }

  public func onDisappear(perform action: (() -> Void)? = nil) -> some View {
    watching { site in
      site.node.onRemoval = { Stage.current.afterPass { action?() } }
    }
  }

  public func onChange<Value: Equatable>(
    of value: Value, initial: Bool = false, _ action: @escaping (_ old: Value, _ new: Value) -> Void
  ) -> some View {
    watching { $0.onChange(of: value, initial: initial, action) }
  }

  public func onChange(of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void) -> some View {
    onChange(of: value, initial: initial) { _, _ in action() }
  }

  public func onChange<Value: Equatable>(of value: Value, perform action: @escaping (Value) -> Void) -> some View {
    onChange(of: value) { _, new in action(new) }
  }

  public func onReceive<Source: Publisher>(
    _ publisher: Source, perform action: @escaping (Source.Output) -> Void
  ) -> some View {
    watching { site in
      let latestAction = site.node.memory(Remembered(action))
      latestAction.value = action
      site.keepRunning(while: ObjectIdentifier(publisher._signals)) {
        publisher.sink { latestAction.value($0) }
      }
    }
  }

  public func task(
    priority: TaskPriority = .userInitiated, file: String = #filePath, line: Int = #line,
    @_inheritActorContext _ action: @escaping @Sendable () async -> Void
  ) -> some View {
    task(id: true, file: file, line: line, action)
  }

  public func task(
    id: some Equatable, priority: TaskPriority = .userInitiated, file: String = #filePath, line: Int = #line,
    @_inheritActorContext _ action: @escaping @Sendable () async -> Void
  ) -> some View {
    watching { site in
      site.keepRunning(while: id) {
        let stage = Stage.current
        let source = SourceLine(file, line)
        stage.unfinishedTasks[source, default: 0] += 1
        let task = Task { @MainActor in
          await action()
          stage.unfinishedTasks[source, default: 0] -= 1
        }
        return AnyCancellable(task.cancel)
      }
    }
  }

  /// Lets `watch` look at each pass, after the views inside have.
  private func watching(_ name: String = #function, _ watch: @escaping (Site) -> Void) -> some View {
    BuiltInView<Self>(name) { site in
      let elements = site.elements(of: self)
      if !site.isLeaving { watch(site) }
      return elements
    }
  }
}

extension Site {
  /// Runs the action after the pass, if the value differs from the last pass's or, with `initial`, is the first.
  func onChange<Value: Equatable>(of value: Value, initial: Bool, _ action: @escaping (Value, Value) -> Void) {
    let last = node.memory(Remembered<[Value]>([]))
    let old = last.value.first
    last.value = [value]
    guard old.map({ $0 != value }) ?? initial else { return }
    Stage.current.afterPass { action(old ?? value, value) }
  }

  /// Starts some work, and cancels it when the view is removed. When the id changes, the work starts afresh.
  func keepRunning(while id: some Equatable, _ start: @escaping () -> AnyCancellable) {
    let work = node.memory(Remembered<AnyCancellable?>(nil))
    node.onRemoval = {
      Stage.current.afterPass { work.value?.cancel() }
    }
    onChange(of: id, initial: true) { _, _ in
      work.value?.cancel()
      work.value = start()
    }
  }
}
