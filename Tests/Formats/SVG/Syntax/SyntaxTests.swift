import Testing
import WhorlGeometry

@testable import WhorlSVG

struct SyntaxTests {
  @Test(arguments: ["0", "-1.5", "+.25", "1e3", "12.5E-2", "0.1", "123456.789012", "0.1234567890123456789", "7e-23"])
  func numbersMatchTheStandardLibrary(text: String) {
    #expect(XMLText(text).number == Double(text))
  }

  @Test(arguments: ["", ".", "1.", "1e", "nan", "inf", "1e999", "1 2", "--1", "0x10"])
  func refusesWhatIsNotANumber(text: String) {
    #expect(XMLText(text).number == nil)
  }

  @Test(arguments: [
    ("02:30:03", 9003.0), ("50:00:10.25", 180_010.25), ("02:33", 153), ("00:10.5", 10.5), ("3.5h", 12600),
    ("45min", 2700), ("30s", 30), ("5ms", 0.005), ("12.467", 12.467),
  ])
  func readsClockValues(text: String, seconds: Double) {
    #expect(XMLText(text).clockSeconds == seconds)
  }

  @Test(arguments: ["", "1:30", "00:60", "60:00", "00:5", ":00:00", "1:00:00:00", "01.5:00", "00:10s", "1e1s", "1 s"])
  func refusesWhatIsNotAClockValue(text: String) {
    #expect(XMLText(text).clockSeconds == nil)
  }

  @Test(arguments: ["rotate(.25turn)", "translateX(1)", "translate(1px)"])
  func aTransformOfCSSIsReadButIsNoAttribute(text: String) {
    #expect(Transform(svg: XMLText(text)) != nil && !TransformStep.isAttributeList(XMLText(text)))
  }
}
