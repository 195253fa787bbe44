/// The limits that Telegram sets for an animated sticker, which is a Lottie file compressed with gzip.
enum Sticker {
  /// The canvas's width and height, in pixels.
  static let side: Double = 512
  static let longestDuration: Double = 3
  /// Telegram now asks for 60 frames a second, and older stickers have 30.
  static let frameRates: [Double] = [30, 60]
  /// The most bytes of the compressed file.
  static let sizeLimit: Int = 64 * 1024
}
