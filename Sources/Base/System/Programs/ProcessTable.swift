import Foundation

#if os(Linux)
  /// What the system tells about the processes that are running.
  enum ProcessTable {
    static var all: [pid_t] { ((try? Files.list("/proc")) ?? []).compactMap { pid_t($0) } }

    /// The resident memory, which is 0 for a process that has ended.
    static func bytesOfMemory(of process: pid_t) -> Int {
      let line = (try? Files.read("/proc/\(process)/statm", limit: 1 << 10)) ?? []
      let residentPages = String(decoding: line, as: UTF8.self).split(separator: " ").dropFirst().first
      return (residentPages.flatMap { Int($0) } ?? 0) * Int(getpagesize())
    }
  }
#elseif os(macOS)
  /// What the system tells about the processes that are running.
  enum ProcessTable {
    static var all: [pid_t] {
      var processes = [pid_t](repeating: 0, count: max(Int(proc_listallpids(nil, 0)), 0))
      let size = Int32(processes.count * MemoryLayout<pid_t>.size)
      let count = proc_listallpids(&processes, size)
      return processes.prefix(max(Int(count), 0)).filter { $0 > 0 }
    }

    /// The resident memory, which is 0 for a process that has ended.
    static func bytesOfMemory(of process: pid_t) -> Int {
      var task = proc_taskinfo()
      proc_pidinfo(process, PROC_PIDTASKINFO, 0, &task, Int32(MemoryLayout<proc_taskinfo>.size))
      return Int(task.pti_resident_size)
    }
  }
#endif
