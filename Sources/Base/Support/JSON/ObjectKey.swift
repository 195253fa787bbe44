/// The keys that one kind of JSON object may have. A format's reader, writer and schema share one such enum.
package protocol ObjectKey: RawRepresentable<String>, CaseIterable, Equatable where AllCases == [Self] {}
