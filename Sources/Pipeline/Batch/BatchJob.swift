import WhorlSupport

/// One row on its way to its files.
struct BatchJob<Product> {
  let index: Int
  let row: BatchRow
  var log: DiagnosticLog
  /// What the latest stage made of the row. It is nil once a stage has failed.
  var product: Product?

  /// The job after one more stage, whose error is logged. A job that has failed skips the stage.
  consuming func then<Next>(
    _ stage: (inout Product, BatchRow, inout DiagnosticLog) throws(Diagnostic) -> Next
  ) -> BatchJob<Next> {
    var next = BatchJob<Next>(index: index, row: row, log: log)
    guard var product = product.take() else { return next }

    do {
      next.product = try stage(&product, next.row, &next.log)
    } catch {
      next.log.add(error)
    }
    return next
  }
}
