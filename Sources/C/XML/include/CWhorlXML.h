// All of Whorl's use of libxml2. This header includes none of libxml2's, whose ICU headers clash with Foundation's.
//
// The functions keep nothing between calls, so any thread may call them, and they never open a file or an address.
// Each hands its results to a callback. A pointer given to a callback is valid only until that callback returns.
#ifndef CWHORLXML_H
#define CWHORLXML_H

#pragma clang assume_nonnull begin

// MARK: Parsing

enum {
  /// The bytes that a file's entities may expand to, all uses together.
  WhorlXMLEntityByteLimit = 4000000,
  /// How deep elements may nest.
  WhorlXMLDepthLimit = 200,
};

typedef enum __attribute__((enum_extensibility(closed))) {
  /// Has `name` and `offset`.
  WhorlXMLEventKindElementStart,
  /// Belongs to the element that started last, and has `name` and `text`. An `xmlns` counts as an attribute.
  WhorlXMLEventKindAttribute,
  WhorlXMLEventKindElementEnd,
  /// Has `text`, which may be only a part of the characters between two tags.
  WhorlXMLEventKindText,
  WhorlXMLEventKindDoctype,
  /// An `xml-stylesheet` instruction.
  WhorlXMLEventKindStyleSheetLink,

  // The faults. Each has `line` and `column`, and no event follows one.

  /// Has libxml2's words as `text`.
  WhorlXMLEventKindMalformed,
  /// Has the entity's name as `text`.
  WhorlXMLEventKindOutsideEntity,
  WhorlXMLEventKindRunawayEntity,
  WhorlXMLEventKindMisplacedParameterEntity,
  WhorlXMLEventKindTooDeep,
} WhorlXMLEventKind;

typedef struct {
  const char *_Nullable prefix;
  const char *_Nullable local;
  /// The address of the namespace.
  const char *_Nullable address;
} WhorlXMLName;

typedef struct {
  WhorlXMLEventKind kind;
  WhorlXMLName name;
  const unsigned char *_Nullable text;
  long textCount;
  /// The index in the source of the end of the start tag, or -1 for an element that comes from an entity.
  long offset;
  long line, column;
} WhorlXMLEvent;

typedef void (*WhorlXMLEventHandler)(void *context, const WhorlXMLEvent *event);

/// Parses UTF-8 that holds no zero, whatever encoding it declares, and expands its entities.
void whorl_xml_parse(const unsigned char *text, int count, void *context, WhorlXMLEventHandler handler);

// MARK: Encodings

/// Converts text in the named encoding to UTF-8, and returns the new length. Returns -1 if libxml2 does not know the
/// encoding, if the text is not in it, or if the result does not fit.
int whorl_xml_convert(const unsigned char *text, int count, const char *encoding, unsigned char *_Nullable result,
                      int capacity);

// MARK: Validation

/// `element` is the index in document order of the element to blame.
typedef void (*WhorlXMLViolationHandler)(void *context, long element, const char *message);

/// Lists where the text departs from the DTD. This has no guards, so the text must have passed `whorl_xml_parse`
/// and have no DOCTYPE.
void whorl_xml_validate(const char *dtd, const unsigned char *text, int count, void *context,
                        WhorlXMLViolationHandler handler);

#pragma clang assume_nonnull end
#endif
