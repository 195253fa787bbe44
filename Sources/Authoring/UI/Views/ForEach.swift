public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content: View>: _PrimitiveView {
  public let data: Data
  public let content: (Data.Element) -> Content
  private let identify: (Data.Element) -> ID

  public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content) {
    self.data = data
    self.content = content
    identify = { $0[keyPath: id] }
  }

  public func _elements(at site: _Site) -> [_Element] {
    let memo = site.node.memory(Memo<[(id: AnyHashable, view: any View)]>())
    let (views, isNew) = memo.value(hasNewInputs: site.isFresh, at: site) {
      guard data.count <= Journal.layerLimit else {
        Stage.current.journal.reportTooManyLayers()
        return []
      }
      return data.map { (identify($0), content($0)) }
    }

    var inner = site
    inner.isFresh = isNew
    return inner.elements(ofChanging: views)
  }
}

extension ForEach where Data.Element: Identifiable, ID == Data.Element.ID {
  public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content) {
    self.init(data, id: \.id, content: content)
  }
}

extension ForEach where Data == Range<Int>, ID == Int {
  public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content) {
    self.init(data, id: \.self, content: content)
  }
}

extension ForEach {
  public init<Items: MutableCollection & RandomAccessCollection>(
    _ items: Binding<Items>, id: KeyPath<Items.Element, ID>,
    @ViewBuilder content: @escaping (Binding<Items.Element>) -> Content
  ) where Data == [(index: Items.Index, id: ID)] {
    let keys = items.wrappedValue.indices.map { (index: $0, id: items.wrappedValue[$0][keyPath: id]) }
    self.init(keys, id: \.id) { key in
      content(Binding(get: { items.wrappedValue[key.index] }, set: { items.wrappedValue[key.index] = $0 }))
    }
  }

  public init<Items: MutableCollection & RandomAccessCollection>(
    _ items: Binding<Items>, @ViewBuilder content: @escaping (Binding<Items.Element>) -> Content
  ) where Items.Element: Identifiable, ID == Items.Element.ID, Data == [(index: Items.Index, id: ID)] {
    self.init(items, id: \.id, content: content)
  }
}
