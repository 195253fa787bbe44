// What parsing builds and validation reads. libxml2's own tree is not used: it costs several allocations a node.
#ifndef CWHORLXML_TREE_H
#define CWHORLXML_TREE_H

#include <libxml/tree.h>
#include <stdlib.h>

#include "CWhorlXML.h"

enum { FaultLimit = 20 };

typedef struct Block Block;

/// An array that grows as it fills. Sizes are in bytes.
typedef struct {
  unsigned char *start;
  size_t size, capacity;
} Buffer;

typedef struct {
  WhorlXMLTree visible;
  WhorlXMLFault faults[FaultLimit];
  /// It holds the DOCTYPE and the dictionary of names, but no element.
  xmlDocPtr document;
  long entityBytes;
  Buffer elements, attributes;
  /// Where values and texts lie; the newest block is first.
  Block *blocks;
  /// The innermost open element, and how many are open.
  long current, depth;
  /// The text so far of each open element, outermost first, and where the run since the last tag starts in it.
  Buffer characters;
  size_t runStart;
} Tree;

static inline void *required(void *allocation) {
  if (!allocation) abort();
  return allocation;
}

WhorlXMLFault *whorl_tree_add_fault(Tree *tree, WhorlXMLFaultKind kind, const char *message);

/// The arguments are those of libxml2's `startElementNs`.
WhorlXMLElement *whorl_tree_open(Tree *tree, const xmlChar *name, const xmlChar *prefix, const xmlChar *space,
                                 int spaceCount, const xmlChar **spaces, int attributeCount,
                                 const xmlChar **attributes);
void whorl_tree_add_text(Tree *tree, const xmlChar *start, size_t count);
void whorl_tree_close(Tree *tree);
/// Makes the elements visible, once the last is closed.
void whorl_tree_finish(Tree *tree);

/// A DTD as one thread has parsed it. Validation compiles content models into it, so threads cannot share one.
typedef struct Validator Validator;

Validator *whorl_validator_new(const unsigned char *dtd);
void whorl_validator_free(Validator *validator);
/// Adds a fault for each departure from the DTD.
void whorl_validator_check(Validator *validator, Tree *tree);

#endif
