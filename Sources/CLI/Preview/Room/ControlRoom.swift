import WhorlPipeline
import WhorlSupport

/// What `whorl preview --serve` answers, and to whom.
///
/// Every path starts with the token. A scene is known by its number, so no part of a path ever names a file.
///
/// | Request | Answer |
/// |---|---|
/// | `GET /TOKEN/` | The gallery, or the page of the only scene |
/// | `GET /TOKEN/N/` | A scene's page |
/// | `GET /TOKEN/N/light.svg` and `dark.svg` | Its picture in the gallery |
/// | `POST /TOKEN/N/picture` and `everything` | What the page shows for a `PageState` |
/// | `POST /TOKEN/N/file` | The file that the page's command makes |
/// | `POST /TOKEN/N/node` | The id of the node at a point |
struct ControlRoom: Sendable {
  private let scenes: [ServedScene]
  private let port: UInt16
  /// The system's generator is fit for secrets.
  private let token: String = .init(UInt128.random(in: 0...UInt128.max), radix: 36)

  init(scenes: [ServedScene], port: UInt16) {
    self.scenes = scenes
    self.port = port
  }

  var address: String { "http://\(Listener.host):\(port)/\(token)/" }

  @Sendable func answer(_ request: Request) throws(Refusal) -> Response {
    try checkSender(of: request)

    let path = Array(request.path.dropFirst())
    if request.method == "GET" && path.isEmpty { return scenes.count == 1 ? page(ofScene: 0) : gallery }
    guard let number = path.first.flatMap({ Int($0) }), scenes.indices.contains(number) else { throw Self.notFound }

    let scene = scenes[number]
    switch (request.method, path.dropFirst().joined(separator: "/")) {
    case ("GET", ""):
      return page(ofScene: number)
    case ("GET", "light.svg"):
      return Response(type: .svg, body: try scene.edition.thumbnail(in: .light))
    case ("GET", "dark.svg"):
      return Response(type: .svg, body: try scene.edition.thumbnail(in: .dark))
    case ("POST", "picture"):
      return Response(type: .json, body: try scene.edition.content(for: PageState(request), extent: .picture))
    case ("POST", "everything"):
      return Response(type: .json, body: try scene.edition.content(for: PageState(request), extent: .everything))
    case ("POST", "file"):
      return try scene.edition.download(for: PageState(request))
    case ("POST", "node"):
      return Response(type: .json, body: try scene.edition.node(for: PageState(request)))
    default:
      throw Self.notFound
    }
  }

  private static var notFound: Refusal { Refusal(.notFound, "nothing here answers this method and path") }

  // MARK: Who may ask

  private func checkSender(of request: Request) throws(Refusal) {
    // Another site can point its own name at this computer, but the browser then sends that name.
    let ownNames = [Listener.host, "localhost"].map { "\($0):\(port)" }
    guard let host = request.headers["host"]?.lowercased(), ownNames.contains(host) else {
      throw Refusal(.forbidden, "the Host must be \(ownNames.asAlternatives)")
    }
    if let origin = request.headers["origin"], origin != "http://\(host)" {
      throw Refusal(.forbidden, "pages of other sites may not ask")
    }
    guard isToken(request.path.first ?? "") else {
      throw Refusal(.forbidden, "open the whole address that 'whorl preview --serve' printed")
    }
  }

  /// Looks at every byte, so that the time which it takes does not tell how many are right.
  private func isToken(_ text: String) -> Bool {
    let differences = zip(text.utf8, token.utf8).reduce(0) { $0 | ($1.0 ^ $1.1) }
    return differences == 0 && text.utf8.count == token.utf8.count
  }

  // MARK: Pages

  private func page(ofScene number: Int) -> Response {
    page { json in
      json.member("address", "/\(token)/\(number)/")
      if scenes.count > 1 { json.member("galleryAddress", "/\(token)/") }
      scenes[number].readAgain(describingTo: &json)
    }
  }

  private var gallery: Response {
    page { json in
      json.array("gallery") { json in
        for (number, scene) in scenes.enumerated() {
          json.object { json in
            json.member("address", "/\(token)/\(number)/")
            json.member("source", scene.edition.input.label.printable)
          }
        }
      }
    }
  }

  private func page(with members: (inout JSONWriter) -> Void) -> Response {
    var json = JSONWriter()
    json.object(members)
    return Response(type: .html, body: PreviewPage.servedHTML(showing: json.bytes))
  }
}
