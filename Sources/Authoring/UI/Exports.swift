// SwiftUI brings these two with it, and users' files rely on that.
@_exported import Foundation
@_exported import Observation
