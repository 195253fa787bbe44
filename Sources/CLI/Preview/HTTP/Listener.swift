import Foundation
import WhorlSupport
import WhorlSystem

/// A small HTTP server on the loopback address, which only this computer can reach. A connection carries one request.
struct Listener {
  static let host: String = "127.0.0.1"
  /// The ports that may be asked for. The lower ones are the system's.
  static let ports: ClosedRange<Int> = 1024...65535

  /// How many requests are answered at once. A browser opens six connections, and may leave some of them idle.
  private static let threadCount: Int = 24
  /// Seconds to wait after a connection could not be taken, as when too many files are open.
  private static let pauseAfterFailure: Double = 0.05

  #if canImport(Glibc)
    private static let streamType: Int32 = .init(SOCK_STREAM.rawValue)
  #else
    private static let streamType: Int32 = SOCK_STREAM
  #endif

  let port: UInt16
  private let descriptor: Int32

  /// Without a port, the system chooses a free one.
  init(port wanted: UInt16?) throws(Diagnostic) {
    let descriptor = socket(AF_INET, Self.streamType, 0)
    guard descriptor >= 0 else { throw Self.lastFailure(on: wanted) }
    _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC)

    // Otherwise a port stays taken for a minute after the command has ended.
    var isOn: Int32 = 1
    setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &isOn, socklen_t(MemoryLayout<Int32>.size))

    var address = sockaddr_in()
    address.sin_family = sa_family_t(AF_INET)
    address.sin_addr.s_addr = inet_addr(Self.host)
    address.sin_port = (wanted ?? 0).bigEndian
    var size = socklen_t(MemoryLayout<sockaddr_in>.size)

    let isListening = withUnsafeMutablePointer(to: &address) { pointer in
      pointer.withMemoryRebound(to: sockaddr.self, capacity: 1) { address in
        bind(descriptor, address, size) == 0
          && listen(descriptor, SOMAXCONN) == 0
          && getsockname(descriptor, address, &size) == 0
      }
    }
    guard isListening else {
      let failure = Self.lastFailure(on: wanted)
      close(descriptor)
      throw failure
    }

    self.descriptor = descriptor
    port = UInt16(bigEndian: address.sin_port)
  }

  /// Answers requests until the process ends. Each has a thread to itself, so a slow one holds up no other.
  func serve(_ answer: @Sendable (Request) throws(Refusal) -> Response) {
    Workers.run(count: Self.threadCount) { _ in
      while true {
        let accepted = accept(descriptor, nil, nil)
        if accepted < 0 {
          Thread.sleep(forTimeInterval: Self.pauseAfterFailure)
        } else {
          Connection(descriptor: accepted).exchange(answer)
        }
      }
    }
  }

  private static func lastFailure(on port: UInt16?) -> Diagnostic {
    let cause = String(cString: strerror(errno)).lowercased()
    guard let port else {
      return .error("cannot listen on \(host): \(cause)", hint: "check that programs may open sockets here")
    }
    return .error("cannot listen on \(host):\(port): \(cause)", hint: "choose another port, or drop --port")
  }
}
