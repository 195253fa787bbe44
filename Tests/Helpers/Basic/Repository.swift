import Foundation

/// The root of the checkout, for tests that read fixtures, templates or docs.
package let repository: URL = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../..").standardized
