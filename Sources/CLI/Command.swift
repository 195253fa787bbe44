import WhorlSupport

/// One of `whorl`'s commands. To add one, write a type in `Commands` and list it in `Tool.commands`.
protocol Command {
  static var syntax: CommandSyntax { get }

  /// Takes what the command needs from a command line that fits its syntax. An error thrown here is wrong usage.
  init(_ invocation: Invocation) throws(Diagnostic)

  /// Does the work. An error thrown here is a failure.
  func run() throws(Diagnostic) -> ExitCode
}

enum ExitCode: Int32 {
  case success = 0
  /// Bad input, or a failed validation or check.
  case failure = 1
  /// Wrong usage, which has this number in `sysexits.h`.
  case usage = 64
}
