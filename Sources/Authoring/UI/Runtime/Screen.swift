import WhorlGeometry
import WhorlRecording

/// The root of the views, which chooses the canvas and centres them on it.
final class Screen {
  private let view: any View
  private let root: Node = .init(depth: 0)
  /// What the view is offered, and the canvas. The first pass fixes both.
  private var sizes: (offered: CGSize, canvas: CGSize)?

  init(showing view: some View) {
    self.view = VStack { view }
  }

  /// What `UIScreen` says.
  static var size: CGSize { CGSize(Stage.current.request.size ?? RecordingRequest.screenSize) }

  func draw(with transaction: Transaction) {
    let preferredScheme = Stage.current.preferredColorScheme
    var site = Site(node: root, transaction: transaction, isFresh: sizes == nil)
    site.isEnvironmentFresh = site.notice(preferredScheme)
    if let preferredScheme { site.environment.colorScheme = preferredScheme }
    guard let element = site.elements(of: view).first else { return }

    let sizes = sizes ?? chooseSizes(for: element)
    self.sizes = sizes

    let box = element.box(in: ProposedViewSize(sizes.offered))
    let origin = CGPoint(x: (sizes.canvas.width - box.size.width) / 2, y: (sizes.canvas.height - box.size.height) / 2)
    let rootLayer = Stage.current.journal.root
    rootLayer.redraw { box.draw(origin, Surface(layer: rootLayer)) }

    // A view that insists on an appearance needs that appearance's background, whatever the page's is.
    if preferredScheme != nil {
      Stage.current.journal.setBackdrop(Color(.systemBackground).paint(in: site.environment).recorded(at: site))
    }
    root.removeUnvisitedNodes()
  }

  /// A view has a size of its own if more room would not make it larger.
  private func chooseSizes(for element: Element) -> (offered: CGSize, canvas: CGSize) {
    let screen = Self.size
    let own = element.box(in: ProposedViewSize(screen)).size
    let withMoreRoom = element.box(in: ProposedViewSize(width: 2 * screen.width, height: 2 * screen.height)).size
    let hasOwnSize = Stage.current.request.size == nil && own == withMoreRoom && min(own.width, own.height) >= 1

    let canvas = hasOwnSize ? CGSize(width: own.width.rounded(.up), height: own.height.rounded(.up)) : screen
    let sizing: Recording.Sizing = canvas == screen ? .screen : element.traits.statesItsSize ? .stated : .fitted
    Stage.current.journal.setCanvas(Point(canvas), sizing: sizing)
    return (screen, canvas)
  }
}
