// What parsing builds and validation reads. libxml2's own tree is not used: it costs several allocations a node.
#ifndef CWHORLXML_TREE_H
#define CWHORLXML_TREE_H

#include <libxml/tree.h>
#include <stdlib.h>
#include <string.h>

#include "CWhorlXML.h"

enum { FaultLimit = 20, LeastCapacity = 1000 };

typedef struct Block {
  struct Block *older;
  size_t size, capacity;
  unsigned char bytes[];
} Block;

// An array that grows as it fills. Sizes are in bytes.
typedef struct {
  unsigned char *start;
  size_t size, capacity;
} Buffer;

typedef struct {
  WhorlXMLTree visible;
  WhorlXMLFault faults[FaultLimit];
  // It holds the DOCTYPE and the dictionary of names, but no element.
  xmlDocPtr document;
  long entityBytes;
  Buffer elements, attributes;
  // Where values and texts lie; the newest block is first.
  Block *blocks;
  // The innermost open element, and how many are open.
  long current, depth;
  // The text so far of each open element, outermost first, and where the run since the last tag starts in it.
  Buffer characters;
  size_t runStart;
} Tree;

static void *required(void *allocation) {
  if (!allocation) abort();
  return allocation;
}

static void *extend(Buffer *buffer, size_t size) {
  if (buffer->capacity - buffer->size < size || !buffer->start) {
    buffer->capacity = buffer->start ? 4 * buffer->size + size : LeastCapacity + size;
    buffer->start = required(realloc(buffer->start, buffer->capacity));
  }
  buffer->size += size;
  return buffer->start + buffer->size - size;
}

// A copy that stays where it is for the tree's life, aligned for pointers and with a zero after it.
static const void *keep(Tree *tree, const void *start, size_t size) {
  size_t room = (size + sizeof(void *)) & ~(sizeof(void *) - 1);
  Block *block = tree->blocks;
  if (!block || block->capacity - block->size < room) {
    size_t capacity = room + (block ? 64 * LeastCapacity : 4 * LeastCapacity);
    Block *fresh = required(malloc(sizeof(Block) + capacity));
    *fresh = (Block){block, 0, capacity};
    block = tree->blocks = fresh;
  }
  unsigned char *copy = block->bytes + block->size;
  block->size += room;
  memcpy(copy, start, size);
  copy[size] = 0;
  return copy;
}

static WhorlXMLText keptText(Tree *tree, const xmlChar *start, size_t size) {
  return (WhorlXMLText){size > 0 ? keep(tree, start, size) : BAD_CAST "", (long)size};
}

// Names lie in the dictionary, which the document keeps alive.
static WhorlXMLText nameText(const xmlChar *name) {
  return name ? (WhorlXMLText){name, (long)strlen((const char *)name)} : (WhorlXMLText){BAD_CAST "", 0};
}

static WhorlXMLElement *elements(Tree *tree) { return (WhorlXMLElement *)tree->elements.start; }
static long elementCount(Tree *tree) { return (long)(tree->elements.size / sizeof(WhorlXMLElement)); }

static void dropBlankRun(Tree *tree) {
  for (size_t index = tree->runStart; index < tree->characters.size; index++) {
    if (tree->characters.start[index] > ' ') tree->runStart = tree->characters.size;
  }
  tree->characters.size = tree->runStart;
}

static WhorlXMLFault *addFault(Tree *tree, WhorlXMLFaultKind kind, const char *message) {
  WhorlXMLFault *fault = &tree->faults[tree->visible.faultCount++];
  *fault = (WhorlXMLFault){kind, required(strdup(message ? message : "")), 0, 1, 1};
  return fault;
}

// The arguments are those of libxml2's `startElementNs`.
static WhorlXMLElement *openElement(Tree *tree, const xmlChar *name, const xmlChar *prefix, const xmlChar *space,
                                    int spaceCount, const xmlChar **spaces, int attributeCount,
                                    const xmlChar **attributes) {
  dropBlankRun(tree);
  long index = elementCount(tree);
  WhorlXMLElement *element = extend(&tree->elements, sizeof(WhorlXMLElement));
  *element = (WhorlXMLElement){
      .name = nameText(name),
      .space = nameText(space),
      .prefix = prefix,
      // While it is open, this is where its text starts among the characters.
      .text.count = (long)tree->characters.size,
      .declarations = spaceCount > 0 ? keep(tree, spaces, 2 * (size_t)spaceCount * sizeof(*spaces)) : NULL,
      .declarationCount = spaceCount,
      .attributeCount = attributeCount,
      .parentDistance = index - tree->current,
  };
  WhorlXMLAttribute *next = extend(&tree->attributes, (size_t)attributeCount * sizeof(WhorlXMLAttribute));
  for (const xmlChar **parts = attributes; attributeCount-- > 0; parts += 5) {
    *next++ = (WhorlXMLAttribute){nameText(parts[0]), nameText(parts[2]),
                                  keptText(tree, parts[3], (size_t)(parts[4] - parts[3])), parts[1]};
  }
  tree->current = index;
  tree->depth++;
  return element;
}

static void addText(Tree *tree, const xmlChar *start, size_t count) {
  memcpy(extend(&tree->characters, count), start, count);
}

static void closeElement(Tree *tree) {
  dropBlankRun(tree);
  WhorlXMLElement *element = elements(tree) + tree->current;
  size_t start = (size_t)element->text.count;
  element->text = keptText(tree, tree->characters.start + start, tree->characters.size - start);
  element->extent = elementCount(tree) - tree->current;
  tree->runStart = tree->characters.size = start;
  tree->current -= element->parentDistance;
  tree->depth--;
}

// Makes the elements visible, once the last is closed.
static void finishTree(Tree *tree) {
  const WhorlXMLAttribute *next = (const WhorlXMLAttribute *)tree->attributes.start;
  for (long index = 0; index < elementCount(tree); index++) {
    elements(tree)[index].attributes = next;
    next += elements(tree)[index].attributeCount;
  }
  tree->visible.elements = elements(tree);
}

static void freeTree(Tree *tree) {
  for (long index = 0; index < tree->visible.faultCount; index++) free((void *)tree->faults[index].message);
  for (Block *block = tree->blocks, *older; block; block = older) {
    older = block->older;
    free(block);
  }
  free(tree->elements.start);
  free(tree->attributes.start);
  free(tree->characters.start);
  xmlFreeDoc(tree->document);
  free(tree);
}

#endif
