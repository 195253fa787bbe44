import Foundation
import WhorlSupport

/// One client's socket. Reading and writing have deadlines, so no client can keep a thread for long.
struct Connection {
  private typealias Deadline = ContinuousClock.Instant

  /// The most bytes of a request's line and headers. Browsers also send the cookies of other servers on this computer.
  private static let headLimit: Int = 64 << 10
  private static let bodyLimit: Int = 1 << 20
  private static let secondsToAsk: Int = 5
  private static let secondsToTakeAnswer: Int = 60
  private static let secondsToLeave: Int = 1
  private static let chunkSize: Int = 16 << 10
  private static let endOfHead: [UInt8] = Array("\r\n\r\n".utf8)

  private let descriptor: Int32

  init(descriptor: Int32) {
    self.descriptor = descriptor
    _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC)
    _ = fcntl(descriptor, F_SETFL, O_NONBLOCK)

    // Otherwise the end of an answer may wait 40 ms for the client to confirm its start.
    var isOn: Int32 = 1
    setsockopt(descriptor, Int32(IPPROTO_TCP), TCP_NODELAY, &isOn, socklen_t(MemoryLayout<Int32>.size))
  }

  /// Reads a request, sends the answer or the refusal, and closes the socket.
  func exchange(_ answer: (Request) throws(Refusal) -> Response) {
    defer { close(descriptor) }

    let response: Response
    do {
      guard let request = try readRequest() else { return }
      response = try answer(request)
    } catch {
      response = error.response
    }
    write(response.head + response.body)
    waitForClientToLeave()
  }

  /// Nil if the client sends nothing at all. A browser opens connections that it may never use.
  private func readRequest() throws(Refusal) -> Request? {
    let deadline = Deadline.now + .seconds(Self.secondsToAsk)
    guard var bytes = try? readChunk(by: deadline) else { return nil }

    while true {
      if let end = bytes.prefix(Self.headLimit).firstRange(of: Self.endOfHead) {
        var request = try Request(head: bytes[..<end.lowerBound])
        request.body = try readBody(of: request, startingWith: bytes[end.upperBound...], by: deadline)
        return request
      }
      guard bytes.count < Self.headLimit else {
        throw Refusal(.headersTooLarge, "the headers are beyond the limit of \(Self.headLimit.asByteCount)")
      }
      bytes += try readChunk(by: deadline)
    }
  }

  private func readBody(
    of request: Request, startingWith start: ArraySlice<UInt8>, by deadline: Deadline
  ) throws(Refusal) -> [UInt8] {
    let length = try request.bodyLength()
    guard length <= Self.bodyLimit else {
      throw Refusal(.contentTooLarge, "the request is beyond the limit of \(Self.bodyLimit.asByteCount)")
    }

    var body = Array(start)
    while body.count < length { body += try readChunk(by: deadline) }
    return Array(body.prefix(length))
  }

  /// At least one byte.
  private func readChunk(by deadline: Deadline) throws(Refusal) -> [UInt8] {
    var chunk = [UInt8](repeating: 0, count: Self.chunkSize)
    while isReady(for: POLLIN, by: deadline) {
      let count = read(descriptor, &chunk, Self.chunkSize)
      if count > 0 { return Array(chunk.prefix(count)) }
      guard count < 0 && mayTryAgain else { throw Refusal(.badRequest, "the request ends too early") }
    }
    throw Refusal(.requestTimeout, "the request took longer than the limit of \(Self.secondsToAsk) s")
  }

  /// Gives up without a word if the client has left, or does not read.
  private func write(_ bytes: [UInt8]) {
    let deadline = Deadline.now + .seconds(Self.secondsToTakeAnswer)
    var rest = bytes[...]
    while !rest.isEmpty && isReady(for: POLLOUT, by: deadline) {
      let count = rest.withUnsafeBytes { send(descriptor, $0.baseAddress, $0.count, 0) }
      guard count >= 0 || mayTryAgain else { return }
      rest = rest.dropFirst(max(count, 0))
    }
  }

  /// Closing a socket with unread bytes resets it, and the client may then lose the answer.
  private func waitForClientToLeave() {
    shutdown(descriptor, Int32(SHUT_WR))
    let deadline = Deadline.now + .seconds(Self.secondsToLeave)
    while (try? readChunk(by: deadline)) != nil {}
  }

  private func isReady(for event: Int32, by deadline: Deadline) -> Bool {
    var state = pollfd(fd: descriptor, events: Int16(event), revents: 0)
    while Deadline.now < deadline {
      let milliseconds = (deadline - .now) / .milliseconds(1)
      if poll(&state, 1, Int32(max(milliseconds, 1))) > 0 { return true }
    }
    return false
  }

  /// Whether the last system call failed only for the moment.
  private var mayTryAgain: Bool { errno == EINTR || errno == EAGAIN }
}
