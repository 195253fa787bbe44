// libxml2's DTD validation, given each element in the form of its own nodes.
#ifndef CWHORLXML_VALIDATION_H
#define CWHORLXML_VALIDATION_H

#include <libxml/hash.h>
#include <libxml/parser.h>
#include <libxml/valid.h>
#include <stdint.h>
#include <string.h>

#include "Tree.h"

// Newer releases mean the checks of single nodes for their own streaming reader, which uses them in the same way.
#pragma clang diagnostic ignored "-Wdeprecated-declarations"

enum { SlotCount = 512 };

// An attribute that the DTD lets an element have with any value, by the addresses of their names in the dictionary.
typedef struct {
  const xmlChar *element, *attribute, *prefix;
} FreeAttribute;

// A DTD as one thread has parsed it. Validation compiles content models into it, so threads cannot share one.
typedef struct {
  xmlDtdPtr dtd;
  // Held, so that no other name can take the address of one in `freeAttributes`.
  xmlDictPtr dictionary;
  FreeAttribute freeAttributes[SlotCount];
} Validator;

typedef struct {
  xmlNode node, text;
  xmlNs space;
} Element;

typedef struct {
  xmlAttr attribute;
  xmlNs space;
} Attribute;

static Validator *newValidator(const unsigned char *dtd) {
  Validator *validator = required(calloc(1, sizeof(Validator)));
  xmlParserInputBufferPtr input =
      xmlParserInputBufferCreateMem((const char *)dtd, (int)strlen((const char *)dtd), XML_CHAR_ENCODING_NONE);
  validator->dtd = required(xmlIOParseDTD(NULL, input, XML_CHAR_ENCODING_NONE));
  return validator;
}

static void freeValidator(Validator *validator) {
  if (!validator) return;
  xmlFreeDtd(validator->dtd);
  xmlDictFree(validator->dictionary);
  free(validator);
}

static void onValidityError(void *context, const xmlError *error) {
  Tree *tree = context;
  if (error->level < XML_ERR_ERROR || tree->visible.faultCount == FaultLimit) return;
  WhorlXMLFault *fault = addFault(tree, WhorlXMLFaultKindInvalid, error->message);
  xmlNodePtr node = error->node;
  if (node && node->type == XML_ELEMENT_NODE) fault->offset = ((const WhorlXMLElement *)node->_private)->offset;
}

static xmlNsPtr namespaceIn(xmlNs *storage, const xmlChar *prefix, const xmlChar *address) {
  *storage = (xmlNs){.type = XML_NAMESPACE_DECL, .prefix = prefix, .href = address};
  return storage;
}

static void adopt(xmlNodePtr parent, xmlNodePtr child) {
  child->parent = parent;
  child->prev = parent->last;
  *(parent->last ? &parent->last->next : &parent->children) = child;
  parent->last = child;
}

// `declarations` and `attributes` move past what the element takes of them.
static void build(Element *built, const WhorlXMLElement *source, xmlDocPtr document, xmlNs **declarations,
                  Attribute **attributes) {
  xmlNodePtr node = &built->node;
  *node = (xmlNode){._private = (void *)source, .type = XML_ELEMENT_NODE, .name = source->name.start, .doc = document};
  if (source->prefix) node->ns = namespaceIn(&built->space, source->prefix, source->space.start);
  if (source->parentDistance > 0) adopt(&built[-source->parentDistance].node, node);
  if (source->text.count > 0) {
    built->text = (xmlNode){
        .type = XML_TEXT_NODE, .name = BAD_CAST "text", .content = BAD_CAST source->text.start, .doc = document};
    adopt(node, &built->text);
  }
  xmlNsPtr *nextSpace = &node->nsDef;
  for (long index = 0; index < source->declarationCount; index++, nextSpace = &(*nextSpace)->next) {
    *nextSpace = namespaceIn((*declarations)++, source->declarations[2 * index], source->declarations[2 * index + 1]);
  }
  xmlAttrPtr *next = &node->properties;
  for (long index = 0; index < source->attributeCount; index++, next = &(*next)->next) {
    const WhorlXMLAttribute *attribute = &source->attributes[index];
    Attribute *storage = (*attributes)++;
    *next = &storage->attribute;
    **next = (xmlAttr){.type = XML_ATTRIBUTE_NODE, .name = attribute->name.start, .parent = node, .doc = document};
    if (attribute->prefix) (*next)->ns = namespaceIn(&storage->space, attribute->prefix, attribute->space.start);
  }
}

// Looking up a declaration is most of the cost, so an attribute that any value satisfies is asked about only once.
static bool isValidAttribute(Validator *validator, xmlValidCtxtPtr context, xmlAttrPtr attribute,
                             const xmlChar *value) {
  xmlNodePtr node = attribute->parent;
  FreeAttribute key = {node->name, attribute->name, attribute->ns ? attribute->ns->prefix : NULL};
  uintptr_t hash = (uintptr_t)key.element * 31 + (uintptr_t)key.attribute;
  FreeAttribute *slot = &validator->freeAttributes[hash % SlotCount];
  if (!node->ns && memcmp(slot, &key, sizeof(key)) == 0) return true;
  if (!xmlValidateOneAttribute(context, node->doc, node, attribute, value)) return false;
  if (!node->ns && attribute->atype == XML_ATTRIBUTE_CDATA) {
    xmlAttributePtr declared = xmlGetDtdQAttrDesc(validator->dtd, key.element, key.attribute, key.prefix);
    if (declared && declared->def != XML_ATTRIBUTE_FIXED) *slot = key;
  }
  return true;
}

static bool isValid(Validator *validator, xmlValidCtxtPtr context, xmlNodePtr node) {
  const WhorlXMLElement *source = node->_private;
  bool holds = xmlValidateOneElement(context, node->doc, node);
  const WhorlXMLAttribute *written = source->attributes;
  for (xmlAttrPtr attribute = node->properties; attribute; attribute = attribute->next) {
    holds &= isValidAttribute(validator, context, attribute, written++->value.start);
  }
  for (xmlNsPtr space = node->nsDef; space; space = space->next) {
    holds &= xmlValidateOneNamespace(context, node->doc, node, source->prefix, space, space->href);
  }
  return holds;
}

// Adds a fault for each departure from the DTD.
static void validate(Validator *validator, Tree *tree) {
  xmlSetStructuredErrorFunc(tree, (xmlStructuredErrorFunc)onValidityError);
  if (validator->dictionary != tree->document->dict) {
    xmlDictFree(validator->dictionary);
    xmlDictReference(validator->dictionary = tree->document->dict);
    memset(validator->freeAttributes, 0, sizeof(validator->freeAttributes));
  }
  const WhorlXMLElement *sources = tree->visible.elements;
  size_t count = (size_t)sources->extent, attributeCount = 0, declarationCount = 0;
  for (size_t index = 0; index < count; index++) {
    attributeCount += (size_t)sources[index].attributeCount;
    declarationCount += (size_t)sources[index].declarationCount;
  }
  Element *nodes = required(
      malloc(count * sizeof(Element) + attributeCount * sizeof(Attribute) + declarationCount * sizeof(xmlNs)));
  Attribute *attributes = (Attribute *)(nodes + count);
  xmlNs *declarations = (xmlNs *)(attributes + attributeCount);
  // A document of its own, which knows only this DTD. The default table of ids would take longer to clear than to use.
  xmlDocPtr document = required(xmlNewDoc(NULL));
  document->extSubset = validator->dtd;
  document->ids = required(xmlHashCreate((int)count));
  for (size_t index = 0; index < count; index++) {
    build(nodes + index, sources + index, document, &declarations, &attributes);
  }
  // A context that has seen one file can pass faults in the next.
  xmlValidCtxtPtr context = required(xmlNewValidCtxt());
  bool holds = true;
  for (size_t index = 0; index < count; index++) holds &= isValid(validator, context, &nodes[index].node);
  holds &= xmlValidateDocumentFinal(context, document);
  if (!holds && tree->visible.faultCount == 0) {
    addFault(tree, WhorlXMLFaultKindInvalid, "the file does not follow the DTD");
  }
  xmlFreeValidCtxt(context);
  document->extSubset = NULL;
  xmlFreeDoc(document);
  free(nodes);
}

#endif
