import Foundation
import WhorlSupport

/// A C library that is opened at run time, so that only the features that use it need it to be installed.
///
/// A library stays loaded for good, and so its functions stay valid.
package struct SharedLibrary {
  /// Where Homebrew and MacPorts install libraries. macOS does not look there by itself.
  private static let macFolders: [String] = ["/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib"]

  private let handle: UnsafeMutableRawPointer
  /// The start of the error for a missing function: "a font file needs HarfBuzz 4 or later".
  private let requirement: String
  private let installHint: String

  /// Opens the first of `files` that loads.
  /// - Parameters:
  ///   - name: The library's name in messages, such as "HarfBuzz".
  ///   - version: The oldest version that has every function that will be asked for.
  ///   - files: The library's file on each system, such as `libharfbuzz.so.0` and `libharfbuzz.0.dylib`.
  ///   - feature: What needs the library, as the subject of a sentence: "a font file".
  package init(
    _ name: String, version: String, files: [String], neededBy feature: String, debianPackage: String,
    homebrewPackage: String
  ) throws(Diagnostic) {
    requirement = "\(feature) needs \(name) \(version) or later"
    installHint = "install it with 'apt install \(debianPackage)' or 'brew install \(homebrewPackage)'"

    guard let handle = files.flatMap(Self.paths).lazy.compactMap({ dlopen($0, RTLD_LAZY) }).first else {
      throw .error("\(feature) needs the \(name) library, which is not installed", hint: installHint)
    }
    self.handle = handle
  }

  /// The function called `name` or, in a version that lacks it, `olderName`. `Function` must be the `@convention(c)`
  /// type of its declaration in C: nothing can check that.
  package func function<Function>(_ name: String, or olderName: String? = nil) throws(Diagnostic) -> Function {
    guard let address = dlsym(handle, name) ?? olderName.flatMap({ dlsym(handle, $0) }) else {
      throw .error("\(requirement), and the one installed lacks \(name)", hint: installHint)
    }
    return unsafeBitCast(address, to: Function.self)
  }

  private static func paths(toTryFor file: String) -> [String] {
    file.hasSuffix(".dylib") ? [file] + macFolders.map { FilePath.joined($0, file) } : [file]
  }
}
