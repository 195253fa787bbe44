/// Whether a view that was made anew is the same as before, so that its `body` need not run. Closures never are.
func isSameInput(_ old: Any, _ new: Any) -> Bool {
  if old is any LinkedProperty { return true }
  if let old = old as? any Equatable { return old.equals(new) }

  let oldMirror = Mirror(reflecting: old)
  switch oldMirror.displayStyle {
  case .class:
    return old as AnyObject === new as AnyObject
  case .struct, .tuple, .optional, .collection:
    let newChildren = Mirror(reflecting: new).children
    return type(of: old) == type(of: new)
      && oldMirror.children.elementsEqual(newChildren) { isSameInput($0.value, $1.value) }
  default:
    return false
  }
}
