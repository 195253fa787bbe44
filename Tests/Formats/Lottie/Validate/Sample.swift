import Testing

/// An animation that every player draws, with one of most things, for tests to break in one place each.
let sample = #"""
  {"v":"5.12.2","fr":60,"ip":0,"op":61,"w":400,"h":400,
  "assets":[{"id":"inner","layers":[
   {"ddd":0,"ty":1,"sw":40,"sh":40,"sc":"#ff0000","ks":{"p":{"s":true,"x":{"a":0,"k":20},"y":{"a":0,"k":30}}},
    "ip":0,"op":61,"st":0}]}],
  "layers":[
   {"ddd":0,"ind":1,"ty":3,"ks":{"r":{"a":0,"k":10}},"ip":0,"op":61,"st":0,"nm":"rig"},
   {"ddd":0,"ind":2,"ty":0,"refId":"inner","w":100,"h":100,"ks":{},"ip":0,"op":61,"st":0,"bm":0},
   {"ddd":0,"ind":3,"parent":1,"ty":4,"ks":{"s":{"a":0,"k":[100,100]}},"ip":0,"op":61,"st":0,"shapes":[
    {"ty":"gr","it":[
     {"d":1,"ty":"el","s":{"a":0,"k":[80,80]},"p":{"a":1,"k":[
      {"t":0,"s":[100,100],"o":{"x":0.3,"y":0.4951},"i":{"x":0.6,"y":1}},
      {"t":30,"s":[700,100],"o":{"x":0.3,"y":0.4951},"i":{"x":0.6,"y":1.0}},
      {"t":60,"s":[100,100]}]}},
     {"ty":"tm","s":{"a":0,"k":0},"e":{"a":0,"k":70},"o":{"a":0,"k":0},"m":1},
     {"ty":"st","c":{"a":0,"k":[0,0.5,1]},"w":{"a":0,"k":8},"lc":2,"lj":1,"o":{"a":1,"k":[
      {"t":0,"s":[20],"o":{"x":[0.4],"y":[0]},"i":{"x":[0.2],"y":[1]}},{"t":20,"s":[100],"h":1},{"t":50,"s":[60],"h":1}]},
      "d":[{"n":"d","nm":"dash","v":{"a":0,"k":9}},{"n":"g","nm":"gap","v":{"a":0,"k":12}}]},
     {"ty":"tr","p":{"a":0,"k":[0,0]},"o":{"a":0,"k":100}}]},
    {"ty":"rc","p":{"a":0,"k":[200,200]},"s":{"a":0,"k":[50,60]},"r":{"a":0,"k":4}},
    {"ty":"sh","ks":{"a":0,"k":{"c":true,"v":[[90,250],[190,250],[90,320]],"i":[[0,0],[0,0],[0,0]],"o":[[0,0],[0,0],[0,0]]}}},
    {"ty":"gf","t":1,"s":{"a":0,"k":[90,0]},"e":{"a":0,"k":[230,0]},"o":{"a":0,"k":90},
     "g":{"p":2,"k":{"a":0,"k":[0,1,0,0,1,0,0,1,0,1,1,0.5]}}}]}],
  "markers":[{"cm":"out","tm":0,"dr":30}]}
  """#

/// The sample with the first `old` of each edit replaced.
func edited(_ edits: (old: String, new: String)...) throws -> [UInt8] {
  var text = sample
  for (old, new) in edits { text.replaceSubrange(try #require(text.firstRange(of: old), "\(old)"), with: new) }
  return Array(text.utf8)
}
