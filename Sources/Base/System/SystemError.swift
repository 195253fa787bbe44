import WhorlSupport

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// A failed system call, to be put into plain words.
struct SystemError: Error {
  enum Action: String {
    case read = "read the file"
    case write = "write the file"
    case list = "list the folder"
    case makeFolder = "make the folder"
  }

  /// A code of our own, for an output that would replace an input. The system's are positive.
  static let isInput: Int32 = -1
  /// For a link where none may be followed.
  static let isLink: Int32 = -2

  let code: Int32

  static var last: SystemError { SystemError(code: errno) }

  func diagnostic(_ action: Action, _ path: String) -> Diagnostic {
    let (cause, hint): (String, String) = explanation(action)
    return Diagnostic.error("cannot \(action.rawValue): \(cause)", hint: hint).inFile(path)
  }

  private func explanation(_ action: Action) -> (cause: String, hint: String) {
    let isOutput: Bool = action == .write || action == .makeFolder
    return switch code {
    case SystemError.isInput: ("it is one of the inputs", "choose another name or folder for the output")
    case SystemError.isLink: ("it is a link, which may lead anywhere", "remove the link, or choose another name")
    case ENOENT where isOutput: ("its folder does not exist", "make the folder, or choose another place")
    case ENOENT: ("it does not exist", "check the spelling, and the folder that the path starts from")
    case EACCES where isOutput, EPERM where isOutput:
      ("permission denied", "make the folder writable, or choose another place")
    case EACCES, EPERM: ("permission denied", "check who may read it and the folders above it")
    case EROFS: ("the disk is read-only", "choose another place")
    case ENOSPC: ("the disk is full", "free some space, or choose another place")
    case EDQUOT: ("the disk quota is used up", "free some space, or choose another place")
    case EFBIG: ("it would be larger than the system allows", "raise the limit that 'ulimit -f' shows")
    case EISDIR: ("it is a folder", "name a file")
    case ENOTDIR, EEXIST: ("a file stands where a folder is needed", "check the path, or move that file")
    case ENAMETOOLONG: ("the name is too long", "use a shorter name")
    case ELOOP: ("its links lead round in a circle", "remove one of the links")
    case EPIPE: ("nothing reads from the pipe any more", "check the command that the output goes to")
    case EMFILE, ENFILE: ("too many files are open", "raise the limit that 'ulimit -n' shows")
    default: (String(cString: strerror(code)).lowercased(), "check the path and the disk")
    }
  }
}
