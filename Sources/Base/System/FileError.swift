import Foundation
import WhorlSupport

/// Why a file could not be read or written, to be put into plain words.
enum FileError: Error, Equatable {
  /// A system call failed with this `errno`.
  case system(Int32)
  /// The output would replace one of the inputs.
  case isInput
  /// The output is a link, where none may be followed.
  case isLink
  /// The file's name is not UTF-8, so no `String` can spell it.
  case nameIsNotUTF8
  /// The output is a link to such a name.
  case linkTargetIsNotUTF8

  /// What was being attempted. The raw value follows "cannot" in the message.
  enum Action: String {
    case read = "read the file"
    case write = "write the file"
    case list = "list the folder"
    case makeFolder = "make the folder"

    var isOutput: Bool { self == .write || self == .makeFolder }
  }

  /// The failure of this thread's last system call.
  static var last: FileError { .system(errno) }

  /// The failed system call behind an error from `FileManager`.
  init(underlying error: any Error) {
    let cause = (error as? CocoaError)?.underlying as? POSIXError
    self = .system(cause?.code.rawValue ?? EIO)
  }

  func diagnostic(_ action: Action, _ path: String) -> Diagnostic {
    let (cause, hint) =
      switch self {
      case .isInput: ("it is one of the inputs", "choose another name or folder for the output")
      case .isLink: ("it is a link, which may lead anywhere", "remove the link, or choose another name")
      case .nameIsNotUTF8: ("its name is not UTF-8", "rename it")
      case .linkTargetIsNotUTF8: ("it is a link to a name that is not UTF-8", "rename what the link leads to")
      case .system(let code): Self.explanation(of: code, isOutput: action.isOutput)
      }
    return Diagnostic.error("cannot \(action.rawValue): \(cause)", hint: hint).inFile(path)
  }

  private static func explanation(of code: Int32, isOutput: Bool) -> (cause: String, hint: String) {
    switch code {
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
