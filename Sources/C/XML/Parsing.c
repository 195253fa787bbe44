// libxml2's event parser, kept from loading anything and from expanding entities without end.
#include <libxml/SAX2.h>
#include <libxml/entities.h>
#include <string.h>

#include "Session.h"

enum {
  // How deep entities may refer to others, which also ends a cycle.
  EntityDepthLimit = 8,
  // Counted for each use of an entity besides its length, so that empty ones cannot multiply for free.
  BytesPerEntityUse = 16,
};

// The state of one parse.
typedef struct {
  void *context;
  WhorlXMLEventHandler handler;
  xmlParserCtxtPtr parser;
  // The file itself, once the document has started. An entity's content is another input.
  xmlParserInputPtr file;
  long entityBytes;
  int depth;
  bool hasDoctype;
  bool hasFailed;
} Reader;

// Older releases give an entity's content a parser of its own, and copy `_private` to it.
static Reader *readerOf(void *parser) { return ((xmlParserCtxtPtr)parser)->_private; }

static void emit(Reader *reader, WhorlXMLEvent event) {
  if (!reader->hasFailed) reader->handler(reader->context, &event);
}

// MARK: Faults

// Only the first fault of a parse means anything. Inside an entity, the place is that of the reference.
static void fail(Reader *reader, WhorlXMLEventKind kind, const xmlChar *text) {
  xmlParserInputPtr input = reader->file ? reader->file : reader->parser->input;
  WhorlXMLEvent event = {kind, .text = text, .textCount = xmlStrlen(text)};
  event.line = input ? input->line : 1;
  event.column = input ? input->col : 1;
  emit(reader, event);
  reader->hasFailed = true;
  // After a fault, the parser may run on without calling back. Only its own limits can then end a deep nest.
  reader->parser->options &= ~XML_PARSE_HUGE;
}

// The parser runs on to the end, since `xmlStopParser` frees input that older releases still read. It has to know that
// the file is refused, or it looks up for itself the entities that `onEntityUse` withholds.
static void refuse(xmlParserCtxtPtr parser, WhorlXMLEventKind kind, const xmlChar *name) {
  fail(readerOf(parser), kind, name);
  parser->wellFormed = 0;
}

static void onError(void *reader, ErrorPointer error) {
  // Browsers accept any text as a namespace's address, and do not validate.
  if (error->level < XML_ERR_ERROR || error->code == XML_WAR_NS_URI) return;
  if (error->domain == XML_FROM_VALID || error->domain == XML_FROM_DTD) return;

  WhorlXMLEventKind kind = WhorlXMLEventKindMalformed;
  if (error->code == XML_ERR_ENTITY_LOOP) kind = WhorlXMLEventKindRunawayEntity;
  if (error->code == XML_ERR_ENTITY_PE_INTERNAL) kind = WhorlXMLEventKindMisplacedParameterEntity;
  fail(reader, kind, BAD_CAST error->message);
}

// MARK: Entities

// An outside entity never enters the document's tables, so nothing can ask for it to be loaded.
static void onEntityDeclaration(void *parser, const xmlChar *name, int type, const xmlChar *publicID,
                                const xmlChar *systemID, xmlChar *content) {
  if (type == XML_INTERNAL_GENERAL_ENTITY || type == XML_INTERNAL_PARAMETER_ENTITY) {
    xmlSAX2EntityDecl(parser, name, type, publicID, systemID, content);
  } else {
    refuse(parser, WhorlXMLEventKindOutsideEntity, name);
  }
}

// Counts what the entity expands to, without expanding it. Returns false as soon as a limit is passed.
static bool countExpansion(Reader *reader, xmlEntityPtr entity, int depth) {
  reader->entityBytes += entity->length + BytesPerEntityUse;
  if (reader->entityBytes > WhorlXMLEntityByteLimit || depth > EntityDepthLimit) return false;

  const char *rest = (const char *)entity->content;
  while (rest && (rest = strchr(rest, '&'))) {
    rest++;
    xmlChar *name = required(xmlCharStrndup(rest, (int)strcspn(rest, "&;")));
    xmlEntityPtr inner = xmlGetDocEntity(reader->parser->myDoc, name);
    xmlFree(name);
    if (inner && !countExpansion(reader, inner, depth + 1)) return false;
  }
  return true;
}

static xmlEntityPtr onEntityUse(void *parser, const xmlChar *name) {
  Reader *reader = readerOf(parser);
  xmlEntityPtr entity = xmlGetDocEntity(reader->parser->myDoc, name);
  if (!entity) return NULL;
  if (!reader->hasFailed && countExpansion(reader, entity, 1)) return entity;

  refuse(parser, WhorlXMLEventKindRunawayEntity, name);
  return NULL;
}

// A parameter entity holds declarations. The parser asks again for each one that it finds inside another.
static xmlEntityPtr onParameterEntityUse(void *parser, const xmlChar *name) {
  Reader *reader = readerOf(parser);
  xmlEntityPtr entity = xmlGetParameterEntity(reader->parser->myDoc, name);
  if (!entity) return NULL;
  reader->entityBytes += entity->length + BytesPerEntityUse;
  if (!reader->hasFailed && reader->entityBytes <= WhorlXMLEntityByteLimit) return entity;

  refuse(parser, WhorlXMLEventKindRunawayEntity, name);
  return NULL;
}

// MARK: The document

static void onDocumentStart(void *parser) {
  readerOf(parser)->file = ((xmlParserCtxtPtr)parser)->input;
  xmlSAX2StartDocument(parser);
}

static void onDoctype(void *parser, const xmlChar *name, const xmlChar *publicID, const xmlChar *systemID) {
  readerOf(parser)->hasDoctype = true;
  emit(readerOf(parser), (WhorlXMLEvent){.kind = WhorlXMLEventKindDoctype});
  xmlSAX2InternalSubset(parser, name, publicID, systemID);
}

static void onInstruction(void *parser, const xmlChar *target, const xmlChar *data) {
  if (!xmlStrEqual(target, BAD_CAST "xml-stylesheet")) return;
  emit(readerOf(parser), (WhorlXMLEvent){.kind = WhorlXMLEventKindStyleSheetLink});
}

static WhorlXMLName makeName(const xmlChar *prefix, const xmlChar *local, const xmlChar *address) {
  return (WhorlXMLName){(const char *)prefix, (const char *)local, (const char *)address};
}

static void emitAttribute(Reader *reader, WhorlXMLName name, const xmlChar *value, long count) {
  emit(reader, (WhorlXMLEvent){WhorlXMLEventKindAttribute, name, .text = value, .textCount = count});
}

static void emitNamespace(Reader *reader, const xmlChar *prefix, const xmlChar *address) {
  const xmlChar *xmlns = BAD_CAST "xmlns";
  const xmlChar *xmlnsAddress = BAD_CAST "http://www.w3.org/2000/xmlns/";
  WhorlXMLName name = prefix ? makeName(xmlns, prefix, xmlnsAddress) : makeName(NULL, xmlns, xmlnsAddress);
  emitAttribute(reader, name, address, xmlStrlen(address));
}

// A DOCTYPE can give every element default attributes of any length, so those are left out. libxml2 does not say which
// namespaces are defaults, so a file with a DOCTYPE lists none.
static void onElementStart(void *parser, const xmlChar *local, const xmlChar *prefix, const xmlChar *address,
                           int namespaceCount, const xmlChar **namespaces, int attributeCount, int defaultCount,
                           const xmlChar **attributes) {
  Reader *reader = readerOf(parser);
  if (++reader->depth > WhorlXMLDepthLimit) refuse(parser, WhorlXMLEventKindTooDeep, NULL);

  xmlParserInputPtr input = ((xmlParserCtxtPtr)parser)->input;
  long offset = input == reader->file ? (long)input->consumed + (input->cur - input->base) : -1;
  emit(reader, (WhorlXMLEvent){WhorlXMLEventKindElementStart, makeName(prefix, local, address), .offset = offset});

  for (int index = 0; index < namespaceCount && !reader->hasDoctype; index++) {
    emitNamespace(reader, namespaces[2 * index], namespaces[2 * index + 1]);
  }
  for (int index = 0; index < attributeCount - defaultCount; index++) {
    // The local name, the prefix, the address, and the start and end of the value.
    const xmlChar **parts = attributes + 5 * index;
    emitAttribute(reader, makeName(parts[1], parts[0], parts[2]), parts[3], parts[4] - parts[3]);
  }
}

static void onElementEnd(void *parser, const xmlChar *local, const xmlChar *prefix, const xmlChar *address) {
  readerOf(parser)->depth--;
  emit(readerOf(parser), (WhorlXMLEvent){.kind = WhorlXMLEventKindElementEnd});
}

static void onText(void *parser, const xmlChar *text, int count) {
  emit(readerOf(parser), (WhorlXMLEvent){WhorlXMLEventKindText, .text = text, .textCount = count});
}

// MARK: Parsing

// A callback that is left out here is never called, and those that load an outside DTD or entity are among them.
static const xmlSAXHandler callbacks = {
    .initialized = XML_SAX2_MAGIC,
    .startDocument = onDocumentStart,
    .internalSubset = onDoctype,
    .entityDecl = onEntityDeclaration,
    .getEntity = onEntityUse,
    .getParameterEntity = onParameterEntityUse,
    .processingInstruction = onInstruction,
    .startElementNs = onElementStart,
    .endElementNs = onElementEnd,
    .characters = onText,
    .ignorableWhitespace = onText,
    .cdataBlock = onText,
};

void whorl_xml_parse(const unsigned char *text, int count, void *context, WhorlXMLEventHandler handler) {
  Reader reader = {.context = context, .handler = handler};
  Session session = beginSession(onError, &reader);

  xmlParserCtxtPtr parser = reader.parser = required(xmlNewParserCtxt());
  *parser->sax = callbacks;
  parser->_private = &reader;
#if LIBXML_VERSION >= 21200
  // These releases refuse entities that expand beyond 1 MB and five times the file. A factor that is never reached
  // leaves the decision to `countExpansion`, so that every release accepts and refuses the same files.
  xmlCtxtSetMaxAmplification(parser, WhorlXMLEntityByteLimit);
#endif

  // From a buffer, libxml2 2.9 asks for more at every token of the last 250 bytes. A string saves that, which is
  // 19,000 instructions for the flower template.
  xmlChar *string = required(xmlStrndup(text, count));
  // The document holds only the entities. There is none if the text is not well-formed.
  xmlDocPtr document = xmlCtxtReadDoc(parser, string, NULL, NULL, parserOptions(count));
  reader.file = NULL;
  if (!document) fail(&reader, WhorlXMLEventKindMalformed, BAD_CAST "the file cannot be parsed");

  xmlFreeDoc(document);
  xmlFreeParserCtxt(parser);
  xmlFree(string);
  endSession(session);
}
