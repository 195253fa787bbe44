/// The part of SVG 1.1 that Whorl writes, with `role` and `aria-label` on the root.
let outputDTD: StaticString = """
  <!ENTITY % animation "animate | animateTransform | set">
  <!ENTITY % shape "circle | ellipse | rect | path | use">
  <!ENTITY % content "title | desc | style | defs | g | linearGradient | radialGradient | filter | clipPath | %shape;">
  <!ENTITY % core "id ID #IMPLIED  class CDATA #IMPLIED  style CDATA #IMPLIED">
  <!ENTITY % presentation "%core;
    display (inline | none) #IMPLIED  visibility (visible | hidden | inherit) #IMPLIED  opacity CDATA #IMPLIED
    fill CDATA #IMPLIED  fill-opacity CDATA #IMPLIED  fill-rule (nonzero | evenodd) #IMPLIED
    stroke CDATA #IMPLIED  stroke-opacity CDATA #IMPLIED  stroke-width CDATA #IMPLIED
    stroke-linecap (butt | round | square) #IMPLIED  stroke-linejoin (miter | round | bevel) #IMPLIED
    stroke-miterlimit CDATA #IMPLIED  stroke-dasharray CDATA #IMPLIED  stroke-dashoffset CDATA #IMPLIED
    clip-path CDATA #IMPLIED  clip-rule (nonzero | evenodd) #IMPLIED  filter CDATA #IMPLIED
    cursor CDATA #IMPLIED  pointer-events CDATA #IMPLIED">
  <!ENTITY % drawn "%presentation;  transform CDATA #IMPLIED">
  <!ENTITY % corner "x CDATA #IMPLIED  y CDATA #IMPLIED">
  <!ENTITY % center "cx CDATA #IMPLIED  cy CDATA #IMPLIED">
  <!ENTITY % units "(userSpaceOnUse | objectBoundingBox) #IMPLIED">
  <!ENTITY % gradient "%core;  gradientUnits %units;  xlink:href CDATA #IMPLIED">
  <!ENTITY % timing "id ID #IMPLIED  attributeName CDATA #REQUIRED  to CDATA #IMPLIED
    begin CDATA #IMPLIED  dur CDATA #IMPLIED  end CDATA #IMPLIED  repeatCount CDATA #IMPLIED  repeatDur CDATA #IMPLIED
    fill (freeze | remove) #IMPLIED  restart (always | never | whenNotActive) #IMPLIED">
  <!ENTITY % keys "%timing;  values CDATA #IMPLIED  keyTimes CDATA #IMPLIED  keySplines CDATA #IMPLIED
    calcMode (discrete | linear | spline) #IMPLIED  additive (replace | sum) #IMPLIED">

  <!ELEMENT svg (%content;)*>
  <!ATTLIST svg %presentation;
    xmlns CDATA #FIXED "http://www.w3.org/2000/svg"  xmlns:xlink CDATA #FIXED "http://www.w3.org/1999/xlink"
    viewBox CDATA #REQUIRED  width CDATA #IMPLIED  height CDATA #IMPLIED
    role CDATA #IMPLIED  aria-label CDATA #IMPLIED>
  <!ELEMENT title (#PCDATA)>
  <!ELEMENT desc (#PCDATA)>
  <!ELEMENT style (#PCDATA)>
  <!ATTLIST style type CDATA #REQUIRED>
  <!ELEMENT defs (%content;)*>
  <!ELEMENT g (%content; | %animation;)*>
  <!ATTLIST g %drawn;>
  <!ELEMENT use (%animation;)*>
  <!ATTLIST use %drawn; %corner;  xlink:href CDATA #REQUIRED>

  <!ELEMENT circle (%animation;)*>
  <!ATTLIST circle %drawn; %center;  r CDATA #REQUIRED>
  <!ELEMENT ellipse (%animation;)*>
  <!ATTLIST ellipse %drawn; %center;  rx CDATA #REQUIRED  ry CDATA #REQUIRED>
  <!ELEMENT rect (%animation;)*>
  <!ATTLIST rect %drawn; %corner;  width CDATA #REQUIRED  height CDATA #REQUIRED  rx CDATA #IMPLIED  ry CDATA #IMPLIED>
  <!ELEMENT path (%animation;)*>
  <!ATTLIST path %drawn;  d CDATA #REQUIRED>

  <!ELEMENT linearGradient (stop | %animation;)*>
  <!ATTLIST linearGradient %gradient;  x1 CDATA #IMPLIED  y1 CDATA #IMPLIED  x2 CDATA #IMPLIED  y2 CDATA #IMPLIED>
  <!ELEMENT radialGradient (stop | %animation;)*>
  <!ATTLIST radialGradient %gradient; %center;  r CDATA #IMPLIED>
  <!ELEMENT stop (animate | set)*>
  <!ATTLIST stop %core;  offset CDATA #REQUIRED  stop-color CDATA #IMPLIED  stop-opacity CDATA #IMPLIED>
  <!ELEMENT filter (feGaussianBlur)+>
  <!ATTLIST filter id ID #REQUIRED  filterUnits %units; %corner;  width CDATA #IMPLIED  height CDATA #IMPLIED
    color-interpolation-filters (sRGB | linearRGB) #IMPLIED>
  <!ELEMENT feGaussianBlur (animate | set)*>
  <!ATTLIST feGaussianBlur id ID #IMPLIED  stdDeviation CDATA #IMPLIED>
  <!ELEMENT clipPath (%shape;)*>
  <!ATTLIST clipPath id ID #REQUIRED  clip-rule (nonzero | evenodd) #IMPLIED>

  <!ELEMENT animate EMPTY>
  <!ATTLIST animate %keys;>
  <!ELEMENT animateTransform EMPTY>
  <!ATTLIST animateTransform %keys;  type (translate | scale | rotate | skewX | skewY) #REQUIRED>
  <!ELEMENT set EMPTY>
  <!ATTLIST set %timing;>
  """
