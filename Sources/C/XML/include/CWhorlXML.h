// All of Whorl's use of libxml2. This header includes none of libxml2's, so that Swift never sees them.
#ifndef CWHORLXML_H
#define CWHORLXML_H

#include <stdbool.h>
#include <stddef.h>

#pragma clang assume_nonnull begin

/// UTF-8 that belongs to a tree, with a zero after it.
typedef struct {
  const unsigned char *start;
  long count;
} WhorlXMLText;

typedef struct {
  WhorlXMLText name;
  /// The namespace's address; empty for none.
  WhorlXMLText space;
  WhorlXMLText value;
  const unsigned char *_Nullable prefix;
} WhorlXMLAttribute;

/// Elements lie in one array in document order, so `this + 1` up to `this + extent` are the descendants.
typedef struct {
  WhorlXMLText name;
  WhorlXMLText space;
  const unsigned char *_Nullable prefix;
  /// For each `xmlns`, its prefix and then its address.
  const unsigned char *_Nullable const *_Nullable declarations;
  long declarationCount;
  /// The character data directly inside, without the runs between tags that are only white space.
  WhorlXMLText text;
  const WhorlXMLAttribute *attributes;
  long attributeCount;
  long extent;
  /// How many elements back the parent lies; 0 for the root.
  long parentDistance;
  /// Of the `<` in the source. An element that comes from an entity has that of the element before it.
  long offset;
} WhorlXMLElement;

typedef enum __attribute__((enum_extensibility(closed))) {
  WhorlXMLFaultKindMalformed,
  WhorlXMLFaultKindInvalid,
  WhorlXMLFaultKindOutsideEntity,
  WhorlXMLFaultKindRunawayEntity,
  WhorlXMLFaultKindTooDeep,
} WhorlXMLFaultKind;

typedef struct {
  WhorlXMLFaultKind kind;
  /// libxml2's words, or the entity's name.
  const char *message;
  /// An invalid element has an offset, and every other fault a line and a column.
  long offset, line, column;
} WhorlXMLFault;

typedef struct {
  /// Null when the text could not be parsed; `faults` then holds the one reason.
  const WhorlXMLElement *_Nullable elements;
  const WhorlXMLFault *faults;
  long faultCount;
  bool hasDoctype;
  /// Whether an `xml-stylesheet` instruction stands before the root.
  bool linksStyleSheet;
} WhorlXMLTree;

enum {
  /// Bytes that a file's entities may expand to, all uses together.
  WhorlXMLEntityBudget = 4000000,
  WhorlXMLDepthLimit = 200,
};

/// Parses UTF-8, whatever encoding it declares, and opens no file or address. With `dtd`, whose text must stay at
/// that address for ever, it also validates. Any thread may call this; free the tree on the same one.
WhorlXMLTree *whorl_xml_read(const unsigned char *_Nullable bytes, int count, const unsigned char *_Nullable dtd);
void whorl_xml_free(WhorlXMLTree *tree);

#pragma clang assume_nonnull end
#endif
