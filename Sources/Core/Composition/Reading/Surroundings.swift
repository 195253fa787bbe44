import WhorlSupport

/// All that a format's reader may reach beyond the bytes that it is given. It serves one reading, on one thread.
package struct Surroundings {
  package typealias NearbyFile = (_ relativePath: String) throws(Diagnostic) -> [UInt8]
  package typealias Lettering = (_ text: String, _ font: FontRequest) throws(Diagnostic) -> Lettered

  /// Reads an ordinary file under the input's own folder. Any other path is an error, and so is an address.
  ///
  /// The error has neither a file nor a place, and its message names the path, so a reader can make a warning of it.
  package var nearbyFile: NearbyFile
  /// Sets one line of text. The error is for characters that no font has.
  package var lettering: Lettering

  package init(nearbyFile: @escaping NearbyFile, lettering: @escaping Lettering) {
    self.nearbyFile = nearbyFile
    self.lettering = lettering
  }

  /// Surroundings that have no file and no font.
  package static var none: Surroundings {
    Surroundings(
      nearbyFile: { path throws(Diagnostic) in throw .error("there is no folder in which to look for \(path.quoted)") },
      lettering: { text, _ throws(Diagnostic) in throw .error("there is no font in which to set \(text.quoted)") })
  }
}
