extension KeyframeFile {
  /// JSON Schema 2020-12. It ends with a line break.
  package static let schema: String = """
    {
      "$schema": "https://json-schema.org/draft/2020-12/schema",
      "title": "Whorl keyframe JSON, version 1",
      "description": "The form of a file. 'whorl validate' also checks times, ids, path indices and 'requires'.",
      "type": "object",
      "required": ["format", "version", "size", "duration", "nodes"],
      "properties": {
        "format": {"const": "whorl.keyframes"},
        "version": {"const": 1},
        "title": {"type": "string"},
        "description": {"type": "string"},
        "size": {"type": "array", "items": {"type": "number", "exclusiveMinimum": 0}, "minItems": 2, "maxItems": 2},
        "duration": {"type": "number", "minimum": 0, "maximum": 86400},
        "loop": {"anyOf": [{"type": "boolean"}, {"type": "integer", "minimum": 1}]},
        "poster": {"$ref": "#/$defs/positive"},
        "tolerance": {"$ref": "#/$defs/positive"},
        "error": {"$ref": "#/$defs/positive"},
        "requires": {
          "type": "array",
          "items": {"enum": ["blend", "blur", "clip", "dash", "gradient", "groupOpacity", "matrix"]}
        },
        "markers": {"type": "array", "items": {"$ref": "#/$defs/marker"}},
        "paths": {"type": "array", "items": {"type": "array", "items": {"$ref": "#/$defs/contour"}}},
        "nodes": {"type": "array", "items": {"$ref": "#/$defs/node"}}
      },
      "$defs": {
        "positive": {"type": "number", "minimum": 0},
        "unit": {"type": "number", "minimum": 0, "maximum": 1},
        "index": {"type": "integer", "minimum": 0},
        "point": {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2},
        "extent": {"type": "array", "items": {"$ref": "#/$defs/positive"}, "minItems": 2, "maxItems": 2},
        "color": {"type": "array", "items": {"$ref": "#/$defs/unit"}, "minItems": 4, "maxItems": 4},
        "stops": {
          "type": "array",
          "items": {"type": "array", "items": {"$ref": "#/$defs/unit"}, "minItems": 5, "maxItems": 5},
          "minItems": 1
        },
        "rule": {"enum": ["nonzero", "evenodd"]},
        "marker": {
          "type": "object",
          "required": ["name", "time", "duration"],
          "properties": {
            "name": {"type": "string"},
            "time": {"$ref": "#/$defs/positive"},
            "duration": {"$ref": "#/$defs/positive"}
          }
        },
        "contour": {
          "type": "object",
          "required": ["closed", "points"],
          "properties": {
            "closed": {"type": "boolean"},
            "points": {"type": "array", "items": {"type": "number"}, "minItems": 2}
          }
        },
        "key": {
          "type": "object",
          "required": ["t", "v"],
          "properties": {
            "t": {"$ref": "#/$defs/positive"},
            "ease": {
              "anyOf": [
                {"const": "hold"},
                {"type": "array", "items": {"$ref": "#/$defs/unit"}, "minItems": 4, "maxItems": 4}
              ]
            }
          }
        },
        "track": {
          "type": "object",
          "required": ["keys"],
          "properties": {
            "keys": {"type": "array", "items": {"$ref": "#/$defs/key"}, "minItems": 1},
            "period": {"type": "number", "minimum": 0.001}
          }
        },
        "numberProperty": {
          "anyOf": [
            {"type": "number"},
            {"$ref": "#/$defs/track", "properties": {"keys": {"items": {"properties": {"v": {"type": "number"}}}}}}
          ]
        },
        "positiveProperty": {
          "anyOf": [
            {"$ref": "#/$defs/positive"},
            {
              "$ref": "#/$defs/track",
              "properties": {"keys": {"items": {"properties": {"v": {"$ref": "#/$defs/positive"}}}}}
            }
          ]
        },
        "unitProperty": {
          "anyOf": [
            {"$ref": "#/$defs/unit"},
            {
              "$ref": "#/$defs/track",
              "properties": {"keys": {"items": {"properties": {"v": {"$ref": "#/$defs/unit"}}}}}
            }
          ]
        },
        "indexProperty": {
          "anyOf": [
            {"$ref": "#/$defs/index"},
            {
              "$ref": "#/$defs/track",
              "properties": {"keys": {"items": {"properties": {"v": {"$ref": "#/$defs/index"}}}}}
            }
          ]
        },
        "pointProperty": {
          "anyOf": [
            {"$ref": "#/$defs/point"},
            {
              "$ref": "#/$defs/track",
              "properties": {"keys": {"items": {"properties": {"v": {"$ref": "#/$defs/point"}}}}}
            }
          ]
        },
        "extentProperty": {
          "anyOf": [
            {"$ref": "#/$defs/extent"},
            {
              "$ref": "#/$defs/track",
              "properties": {"keys": {"items": {"properties": {"v": {"$ref": "#/$defs/extent"}}}}}
            }
          ]
        },
        "colorProperty": {
          "anyOf": [
            {"$ref": "#/$defs/color"},
            {
              "$ref": "#/$defs/track",
              "properties": {"keys": {"items": {"properties": {"v": {"$ref": "#/$defs/color"}}}}}
            }
          ]
        },
        "stopsProperty": {
          "anyOf": [
            {"$ref": "#/$defs/stops"},
            {
              "$ref": "#/$defs/track",
              "properties": {"keys": {"items": {"properties": {"v": {"$ref": "#/$defs/stops"}}}}}
            }
          ]
        },
        "gradient": {
          "type": "object",
          "required": ["type", "start", "end", "stops"],
          "properties": {
            "type": {"enum": ["linear", "radial"]},
            "start": {"$ref": "#/$defs/pointProperty"},
            "end": {"$ref": "#/$defs/pointProperty"},
            "stops": {"$ref": "#/$defs/stopsProperty"}
          }
        },
        "paint": {"anyOf": [{"$ref": "#/$defs/colorProperty"}, {"$ref": "#/$defs/gradient"}]},
        "node": {
          "type": "object",
          "required": ["type"],
          "properties": {
            "id": {"type": "string"},
            "type": {"enum": ["group", "ellipse", "rect", "path"]},
            "position": {"$ref": "#/$defs/pointProperty"},
            "rotation": {"$ref": "#/$defs/numberProperty"},
            "scale": {"$ref": "#/$defs/pointProperty"},
            "anchor": {"$ref": "#/$defs/pointProperty"},
            "matrix": {"type": "array", "items": {"type": "number"}, "minItems": 6, "maxItems": 6},
            "opacity": {"$ref": "#/$defs/unitProperty"},
            "groupOpacity": {"$ref": "#/$defs/unitProperty"}
          },
          "if": {"properties": {"type": {"const": "group"}}},
          "then": {"$ref": "#/$defs/group"},
          "else": {"$ref": "#/$defs/shape"}
        },
        "group": {
          "type": "object",
          "required": ["nodes"],
          "properties": {
            "nodes": {"type": "array", "items": {"$ref": "#/$defs/node"}},
            "clip": {"$ref": "#/$defs/index"},
            "clipRule": {"$ref": "#/$defs/rule"},
            "fill": false,
            "stroke": false,
            "blur": false,
            "blend": false
          }
        },
        "shape": {
          "properties": {
            "size": {"$ref": "#/$defs/extentProperty"},
            "cornerRadius": {"$ref": "#/$defs/positiveProperty"},
            "path": {"$ref": "#/$defs/indexProperty"},
            "fill": {"$ref": "#/$defs/paint"},
            "fillRule": {"$ref": "#/$defs/rule"},
            "stroke": {"$ref": "#/$defs/paint"},
            "lineWidth": {"$ref": "#/$defs/positiveProperty"},
            "lineCap": {"enum": ["butt", "round", "square"]},
            "lineJoin": {"enum": ["miter", "round", "bevel"]},
            "miterLimit": {"type": "number", "minimum": 1},
            "trimStart": {"$ref": "#/$defs/unitProperty"},
            "trimEnd": {"$ref": "#/$defs/unitProperty"},
            "dash": {"type": "array", "items": {"$ref": "#/$defs/positive"}},
            "dashOffset": {"type": "number"},
            "blur": {"$ref": "#/$defs/positiveProperty"},
            "blend": {"enum": ["normal", "screen", "multiply"]},
            "nodes": false,
            "clip": false
          },
          "oneOf": [
            {"properties": {"type": {"const": "ellipse"}}, "required": ["size"]},
            {"properties": {"type": {"const": "rect"}, "trimStart": false, "trimEnd": false}, "required": ["size"]},
            {"properties": {"type": {"const": "path"}}, "required": ["path"]}
          ]
        }
      }
    }

    """
}
