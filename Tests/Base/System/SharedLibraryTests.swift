import Testing
import WhorlSupport
import WhorlSystem

@Suite struct SharedLibraryTests {
  typealias Checksum = @convention(c) (UInt, UnsafePointer<CChar>, UInt32) -> UInt

  func zlib(files: [String]) throws -> SharedLibrary {
    try SharedLibrary(
      "zlib", version: "1.2", files: files, neededBy: "a test", debianPackage: "zlib1g", homebrewPackage: "zlib")
  }

  @Test func firstFileThatLoadsGivesItsFunctions() throws {
    let library = try zlib(files: ["libmissing.so.0", "libz.so.1", "libz.1.dylib"])
    let crc32: Checksum = try library.function("renamed", or: "crc32")
    // The standard check value of CRC-32.
    #expect(crc32(0, "123456789", 9) == 0xCBF4_3926)

    let error = #expect(throws: Diagnostic.self) { let _: Checksum = try library.function("missing") }
    #expect(error?.message == "a test needs zlib 1.2 or later, and the one installed lacks missing")
  }

  @Test func missingLibraryNamesItsPackages() {
    let error = #expect(throws: Diagnostic.self) { _ = try zlib(files: ["libmissing.so.0"]) }
    #expect(error?.message == "a test needs the zlib library, which is not installed")
    #expect(error?.hint == "install it with 'apt install zlib1g' or 'brew install zlib'")
  }
}
