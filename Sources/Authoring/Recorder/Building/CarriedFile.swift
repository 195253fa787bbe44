/// A source file of WhorlUI, or of a module that it uses, which is compiled into the binary as text.
///
/// The plugin `CarrySources` adds `all`, and `prelude`, which is the file that is compiled with the user's own.
struct CarriedFile: Sendable {
  let module: String
  /// The module uses only modules of lower stages.
  let stage: Int
  let name: String
  let text: StaticString
}

extension StaticString {
  var bytes: [UInt8] { withUTF8Buffer { Array($0) } }
}
