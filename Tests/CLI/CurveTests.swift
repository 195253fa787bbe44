import Foundation
import Testing

/// Tests/Players/test_curve.py shows that the motion is right. These tests hold its spelling.
@Suite struct CurveTests {
  @Test(arguments: [
    (".easeIn", "0.35s cubic-bezier(0.42, 0, 1, 1)"),
    (".linear(duration: 2).delay(1).speed(4)", "0.5s linear 0.25s"),
    (".linear.delay(-0.1)", "0.35s linear -0.1s"),
    (".linear.repeatCount(100000, autoreverses: false)", "0.35s linear 100000"),
    (".linear(duration: 1).repeatCount(4)", "2s linear(0, 1 50%, 0 100%, 1) 2"),
    (".linear(duration: 1).delay(1).repeatForever(autoreverses: false)", "2s linear(0, 0 50%, 1) infinite"),
    (
      ".easeInOut(duration: 1).repeatForever().delay(0.2)",
      "1s cubic-bezier(0.42, 0, 0.58, 1) 0.2s infinite alternate"
    ),
    ("nil", "0s linear"),
    (".linear(duration: 0).repeatForever().delay(1)", "0s linear 1s"),
  ])
  func cssIsAsPlainAsItCanBe(animation: String, css: String) throws {
    #expect(try Workspace().succeed("whorl curve '\(animation)'").output == css + "\n")
  }

  @Test func aMistakeIsPointedAt() throws {
    let run = try Workspace().run("whorl curve '.bouncy.dealy(1)'")
    #expect(run.status == 1 && run.output.isEmpty)
    #expect(run.errors == "<command line>:1:21: error: unknown modifier 'dealy'\nhint: did you mean 'delay'?\n")
  }

  @Test(arguments: [
    ("'.linear(duration: 1000).speed(0.001)'", "longer than the limit of 86400 s"),
    ("'.linear.delay(1000).speed(0.001)' --as json", "longer than the limit of 86400 s"),
    ("'.bouncy.repeatCount(9000)' --as json", "more than the limit of 20000 keys"),
    ("'.bouncy.speed(1000).speed(1000).repeatForever()'", "more than the limit of 1000"),
  ])
  func aCurvePastALimitIsRefused(words: String, message: String) throws {
    let run = try Workspace().run("whorl curve \(words)")
    #expect(run.status == 1 && run.output.isEmpty && run.errors.contains(message))
  }
}
