import Testing
import WhorlGeometry
import WhorlSVG

struct RectangularClipTests {
  @Test func theUncutAreaIsTheRectangleWithItsMargin() throws {
    let clip = try Path(data: "M0 0H100V10H0Z")
    #expect(clip.uncutArea(tolerance: .ofShorterSide(0.5)) == Rect(min: Point(-5, -5), max: Point(105, 15)))
    #expect(clip.uncutArea(tolerance: .ofEachSide(0.5)) == Rect(min: Point(-50, -5), max: Point(150, 15)))
  }

  @Test(arguments: ["M0 0L9 9H0L9 0Z", "M0 0H9V9Z", "M0 0H9V9H0ZM1 1H2V2H1Z", "M0 0H9V9Q5 5 0 9Z"])
  func otherOutlinesHaveNone(data: String) throws {
    #expect(try Path(data: data).uncutArea(tolerance: .ofEachSide(0)) == nil)
  }
}
