import Foundation

/// The answer to a request.
struct Response {
  enum Status: String {
    case ok = "200 OK"
    case badRequest = "400 Bad Request"
    case forbidden = "403 Forbidden"
    case notFound = "404 Not Found"
    case requestTimeout = "408 Request Timeout"
    case lengthRequired = "411 Length Required"
    case contentTooLarge = "413 Content Too Large"
    case unprocessable = "422 Unprocessable Content"
    case headersTooLarge = "431 Request Header Fields Too Large"
  }

  enum ContentType: String {
    case html = "text/html; charset=utf-8"
    case text = "text/plain; charset=utf-8"
    case json = "application/json"
    case svg = "image/svg+xml"
    case download = "application/octet-stream"
  }

  /// A page may reach only this server, may not be put in a frame, and passes its address to nobody.
  private static let safeguards: [String] = [
    "Content-Security-Policy: default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; "
      + "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy: same-origin",
    "X-Content-Type-Options: nosniff",
    "Cache-Control: no-store",
  ]
  /// What needs no escape in a header's file name.
  private static let plainCharacters: CharacterSet = CharacterSet.urlHostAllowed
    .intersection(.alphanumerics.union(CharacterSet(charactersIn: ".-_")))

  var status: Status = .ok
  let type: ContentType
  let body: [UInt8]
  /// The name under which a browser saves the body.
  var fileName: String?

  /// The status line and the headers, with the empty line after them.
  var head: [UInt8] {
    var lines = [
      "HTTP/1.1 \(status.rawValue)",
      "Content-Type: \(type.rawValue)",
      "Content-Length: \(body.count)",
      "Connection: close",
    ]
    if let name = fileName?.addingPercentEncoding(withAllowedCharacters: Self.plainCharacters) {
      lines.append("Content-Disposition: attachment; filename*=UTF-8''\(name)")
    }
    return Array(((lines + Self.safeguards).joined(separator: "\r\n") + "\r\n\r\n").utf8)
  }
}

/// Why a request is not carried out.
struct Refusal: Error {
  private let status: Response.Status
  private let reason: String

  init(_ status: Response.Status, _ reason: String) {
    self.status = status
    self.reason = reason
  }

  var response: Response { Response(status: status, type: .text, body: Array((reason + "\n").utf8)) }
}
