import Foundation

/// An HTTP/1 request.
struct Request {
  let method: String
  /// The parts between the path's slashes, as they were sent. A query is left out.
  let path: [String]
  /// By their names in lower case. The values of a repeated header are joined with commas.
  private(set) var headers: [String: String] = [:]
  var body: [UInt8] = []

  /// Reads all that comes before the empty line.
  init(head: ArraySlice<UInt8>) throws(Refusal) {
    let lines = String(decoding: head, as: UTF8.self).components(separatedBy: "\r\n")
    let words = lines[0].components(separatedBy: " ")
    guard words.count == 3 && words[1].hasPrefix("/") && words[2].hasPrefix("HTTP/1.") else {
      throw Refusal(.badRequest, "this is not an HTTP/1 request for a path")
    }
    method = words[0]
    path = words[1].prefix { $0 != "?" }.split(separator: "/").map(String.init)

    for line in lines.dropFirst() {
      guard let colon = line.firstIndex(of: ":") else { throw Refusal(.badRequest, "a header has no colon") }
      let name = line[..<colon].lowercased()
      let value = line[colon...].dropFirst().trimmingCharacters(in: .whitespaces)
      headers[name] = headers[name].map { "\($0), \(value)" } ?? value
    }
  }

  /// How many bytes follow the headers.
  func bodyLength() throws(Refusal) -> Int {
    guard headers["transfer-encoding"] == nil else {
      throw Refusal(.lengthRequired, "a body needs a Content-Length, and cannot come in chunks")
    }
    guard let length = Int(headers["content-length"] ?? "0"), length >= 0 else {
      throw Refusal(.badRequest, "the Content-Length is not a count")
    }
    return length
  }
}
