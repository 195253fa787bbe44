#include "CWhorlXML.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/valid.h>
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
  FaultLimit = 20,
  EntityDepthLimit = 8,
  // A parser's dictionary only grows, so the parser is replaced once that holds this many bytes.
  DictionaryLimit = 64 * 1024,
};

typedef struct {
  WhorlXMLTree visible;
  xmlDocPtr document;
  WhorlXMLFault faults[FaultLimit];
  long entityBytes;
} Tree;

// What a thread keeps between files. Validation compiles content models into the DTD, so threads cannot share one.
typedef struct {
  xmlParserCtxtPtr parser;
  const unsigned char *dtdText;
  xmlDtdPtr dtd;
  Tree *tree;
} Worker;

static pthread_once_t once = PTHREAD_ONCE_INIT;
static pthread_key_t workerKey;

static void *required(void *allocation) {
  if (!allocation) abort();
  return allocation;
}

static void freeWorker(void *pointer) {
  Worker *worker = pointer;
  if (worker->parser) xmlFreeParserCtxt(worker->parser);
  if (worker->dtd) xmlFreeDtd(worker->dtd);
  free(worker);
}

static void start(void) {
  xmlInitParser();
  if (pthread_key_create(&workerKey, freeWorker) != 0) abort();
}

static Worker *currentWorker(void) {
  Worker *worker = pthread_getspecific(workerKey);
  if (!worker) pthread_setspecific(workerKey, worker = required(calloc(1, sizeof(Worker))));
  return worker;
}

// MARK: Faults

static WhorlXMLFault *addFault(Tree *tree, WhorlXMLFaultKind kind, const char *message) {
  WhorlXMLFault *fault = &tree->faults[tree->visible.faultCount++];
  *fault = (WhorlXMLFault){kind, required(strdup(message ? message : "")), 0, 1, 1};
  return fault;
}

// Only the first fault of a parse means anything. Inside an entity, the place is that of the reference.
static void failParse(Worker *worker, WhorlXMLFaultKind kind, const char *message) {
  if (worker->tree->visible.faultCount > 0) return;
  WhorlXMLFault *fault = addFault(worker->tree, kind, message);
  if (worker->parser->inputNr == 0) return;
  fault->line = worker->parser->inputTab[0]->line;
  fault->column = worker->parser->inputTab[0]->col;
}

// Lets the parser run to the end without building or expanding any more. Stopping it would free input still in use.
static void refuse(xmlParserCtxtPtr parser, WhorlXMLFaultKind kind, const xmlChar *name) {
  failParse(currentWorker(), kind, (const char *)name);
  parser->wellFormed = 0;
  parser->disableSAX = 1;
}

static void onParseError(void *worker, const xmlError *error) {
  // Browsers accept any text as a namespace's address, and do not validate.
  if (error->level < XML_ERR_ERROR || error->code == XML_WAR_NS_URI) return;
  if (error->domain == XML_FROM_VALID || error->domain == XML_FROM_DTD) return;
  if (error->code == XML_ERR_ENTITY_LOOP) failParse(worker, WhorlXMLFaultKindRunawayEntity, "");
  failParse(worker, WhorlXMLFaultKindMalformed, error->message);
}

static void onValidityError(void *context, const xmlError *error) {
  Tree *tree = context;
  if (error->level < XML_ERR_ERROR || tree->visible.faultCount == FaultLimit) return;
  WhorlXMLFault *fault = addFault(tree, WhorlXMLFaultKindInvalid, error->message);
  xmlNodePtr node = error->node;
  if (node && node->type == XML_ELEMENT_NODE && node->_private) fault->offset = (intptr_t)node->_private - 1;
}

// MARK: Parser callbacks

// An outside entity never enters the document's tables, so nothing can ask for it to be loaded.
static void onEntityDeclaration(void *parser, const xmlChar *name, int type, const xmlChar *publicID,
                                const xmlChar *systemID, xmlChar *content) {
  if (type == XML_INTERNAL_GENERAL_ENTITY) xmlSAX2EntityDecl(parser, name, type, publicID, systemID, content);
  else if (type != XML_INTERNAL_PARAMETER_ENTITY) refuse(parser, WhorlXMLFaultKindOutsideEntity, name);
}

// Adds what the entity expands to, and gives up as soon as the budget is spent.
static bool charge(Tree *tree, xmlDocPtr document, xmlEntityPtr entity, int depth) {
  tree->entityBytes += entity->length + 16;
  if (tree->entityBytes > WhorlXMLEntityBudget || depth > EntityDepthLimit) return false;
  const char *rest = (const char *)entity->content;
  while (rest && (rest = strchr(rest, '&'))) {
    size_t length = strcspn(++rest, "&;");
    xmlChar *name = required(xmlStrndup((const xmlChar *)rest, (int)length));
    xmlEntityPtr inner = xmlGetDocEntity(document, name);
    xmlFree(name);
    if (inner && !charge(tree, document, inner, depth + 1)) return false;
  }
  return true;
}

static xmlEntityPtr onEntityUse(void *context, const xmlChar *name) {
  xmlParserCtxtPtr parser = context;
  Tree *tree = currentWorker()->tree;
  xmlEntityPtr entity = xmlGetDocEntity(parser->myDoc, name);
  if (!entity || (tree->visible.faultCount == 0 && charge(tree, parser->myDoc, entity, 1))) return entity;
  refuse(parser, WhorlXMLFaultKindRunawayEntity, name);
  return NULL;
}

// libxml2 keeps only the line on which a start tag ends, so note where it begins, plus one to tell it from null.
static void onElement(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *space, int spaceCount,
                      const xmlChar **spaces, int attributeCount, int defaultCount, const xmlChar **attributes) {
  xmlParserCtxtPtr parser = context;
  if (parser->nodeNr >= WhorlXMLDepthLimit) return refuse(parser, WhorlXMLFaultKindTooDeep, name);
  xmlSAX2StartElementNs(parser, name, prefix, space, spaceCount, spaces, attributeCount, defaultCount, attributes);
  if (parser != currentWorker()->parser || parser->inputNr != 1 || !parser->node) return;
  const xmlChar *opening = parser->input->cur;
  while (opening > parser->input->base && *opening != '<') opening--;
  parser->node->_private = (void *)(intptr_t)(parser->input->consumed + (opening - parser->input->base) + 1);
}

static xmlParserCtxtPtr newParser(void) {
  xmlParserCtxtPtr parser = required(xmlNewParserCtxt());
  parser->sax->entityDecl = onEntityDeclaration;
  parser->sax->getEntity = onEntityUse;
  parser->sax->startElementNs = onElement;
  parser->sax->externalSubset = NULL;
  parser->sax->resolveEntity = NULL;
  parser->sax->unparsedEntityDecl = NULL;
  parser->sax->comment = NULL;
  return parser;
}

// MARK: Flattening

static WhorlXMLText text(const xmlChar *string) {
  return string ? (WhorlXMLText){string, (long)strlen((const char *)string)} : (WhorlXMLText){BAD_CAST "", 0};
}

// Neighbouring text is one node, unless elements, instructions or entities part it; it is then joined in the first.
static WhorlXMLText joinedText(xmlNodePtr first) {
  xmlNodePtr holder = NULL;
  xmlBufferPtr joined = NULL;
  for (xmlNodePtr node = first; node; node = node->next) {
    if (node->type != XML_TEXT_NODE || (node->parent->type == XML_ELEMENT_NODE && xmlIsBlankNode(node))) continue;
    if (!holder) {
      holder = node;
      continue;
    }
    if (!joined) {
      joined = required(xmlBufferCreate());
      xmlBufferSetAllocationScheme(joined, XML_BUFFER_ALLOC_DOUBLEIT);
      xmlBufferCat(joined, holder->content);
    }
    xmlBufferCat(joined, node->content);
  }
  if (joined) {
    xmlNodeSetContent(holder, xmlBufferContent(joined));
    xmlBufferFree(joined);
  }
  return text(holder ? holder->content : NULL);
}

// Returns false if entities have nested elements deeper than the limit.
static bool measure(xmlNodePtr node, int depth, size_t *elements, size_t *attributes) {
  ++*elements;
  for (xmlAttrPtr attribute = node->properties; attribute; attribute = attribute->next) ++*attributes;
  for (xmlNodePtr child = node->children; child; child = child->next) {
    if (child->type != XML_ELEMENT_NODE) continue;
    if (depth == WhorlXMLDepthLimit || !measure(child, depth + 1, elements, attributes)) return false;
  }
  return true;
}

static long flatten(xmlNodePtr node, WhorlXMLElement *element, long parentDistance, WhorlXMLAttribute **next) {
  *element = (WhorlXMLElement){text(node->name), text(node->ns ? node->ns->href : NULL), joinedText(node->children),
                               *next, 0, 1, parentDistance, node->_private ? (intptr_t)node->_private - 1 : 0};
  if (!node->_private && parentDistance > 0) {
    element->offset = element[-1].offset;
    // libxml2 parses an entity's elements without the namespaces around the reference.
    if (element->space.count == 0) element->space = element[-parentDistance].space;
  }
  for (xmlAttrPtr attribute = node->properties; attribute; attribute = attribute->next, element->attributeCount++) {
    *(*next)++ = (WhorlXMLAttribute){text(attribute->name), text(attribute->ns ? attribute->ns->href : NULL),
                                     joinedText(attribute->children)};
  }
  for (xmlNodePtr child = node->children; child; child = child->next) {
    if (child->type != XML_ELEMENT_NODE) continue;
    element->extent += flatten(child, element + element->extent, element->extent, next);
  }
  return element->extent;
}

static void publish(Tree *tree) {
  xmlNodePtr root = xmlDocGetRootElement(tree->document);
  size_t elementCount = 0, attributeCount = 0;
  if (!measure(root, 1, &elementCount, &attributeCount)) {
    addFault(tree, WhorlXMLFaultKindTooDeep, "");
    return;
  }
  WhorlXMLElement *elements =
      required(malloc(elementCount * sizeof(WhorlXMLElement) + attributeCount * sizeof(WhorlXMLAttribute)));
  WhorlXMLAttribute *attributes = (WhorlXMLAttribute *)(elements + elementCount);
  flatten(root, elements, 0, &attributes);
  tree->visible.elements = elements;
  tree->visible.hasDoctype = tree->document->intSubset != NULL;
  for (xmlNodePtr node = tree->document->children; node != root; node = node->next) {
    if (node->type == XML_PI_NODE && xmlStrEqual(node->name, BAD_CAST "xml-stylesheet")) {
      tree->visible.linksStyleSheet = true;
    }
  }
}

// MARK: Reading

static void parse(Worker *worker, const unsigned char *bytes, int count) {
  if (!worker->parser) worker->parser = newParser();
  Tree *tree = worker->tree;
  int options = XML_PARSE_NOENT | XML_PARSE_NONET | XML_PARSE_NOCDATA | XML_PARSE_IGNORE_ENC | XML_PARSE_COMPACT;
  if (count > 0) tree->document = xmlCtxtReadMemory(worker->parser, (const char *)bytes, count, NULL, NULL, options);
  if (!xmlDocGetRootElement(tree->document)) failParse(worker, WhorlXMLFaultKindMalformed, "the file is empty");
  if (tree->visible.faultCount == 0) publish(tree);
  // Nothing that a fault or a DOCTYPE left in the parser may reach the next file.
  if (!tree->visible.elements || tree->visible.hasDoctype || xmlDictGetUsage(worker->parser->dict) > DictionaryLimit) {
    xmlFreeParserCtxt(worker->parser);
    worker->parser = NULL;
  }
}

static void validate(Worker *worker, const unsigned char *dtd) {
  if (worker->dtdText != dtd) {
    if (worker->dtd) xmlFreeDtd(worker->dtd);
    WhorlXMLText source = text(dtd);
    xmlParserInputBufferPtr input =
        xmlParserInputBufferCreateMem((const char *)source.start, (int)source.count, XML_CHAR_ENCODING_NONE);
    worker->dtd = required(xmlIOParseDTD(NULL, input, XML_CHAR_ENCODING_NONE));
    worker->dtdText = dtd;
  }
  // A context that has seen one file can pass faults in the next.
  xmlValidCtxtPtr context = required(xmlNewValidCtxt());
  if (!xmlValidateDtd(context, worker->tree->document, worker->dtd) && worker->tree->visible.faultCount == 0) {
    addFault(worker->tree, WhorlXMLFaultKindInvalid, "the file does not follow the DTD");
  }
  xmlFreeValidCtxt(context);
}

WhorlXMLTree *whorl_xml_read(const unsigned char *bytes, int count, const unsigned char *dtd) {
  pthread_once(&once, start);
  Worker *worker = currentWorker();
  Tree *tree = worker->tree = required(calloc(1, sizeof(Tree)));
  tree->visible.faults = tree->faults;
  // The handler is the thread's, and the program around us may have set its own.
  xmlStructuredErrorFunc outerHandler = xmlStructuredError;
  void *outerContext = xmlStructuredErrorContext;
  xmlSetStructuredErrorFunc(worker, (xmlStructuredErrorFunc)onParseError);
  parse(worker, bytes, count);
  if (dtd && tree->visible.elements) {
    xmlSetStructuredErrorFunc(tree, (xmlStructuredErrorFunc)onValidityError);
    validate(worker, dtd);
  }
  xmlSetStructuredErrorFunc(outerContext, outerHandler);
  return &tree->visible;
}

void whorl_xml_free(WhorlXMLTree *visible) {
  Tree *tree = (Tree *)visible;
  for (long index = 0; index < visible->faultCount; index++) free((void *)tree->faults[index].message);
  free((void *)visible->elements);
  xmlFreeDoc(tree->document);
  free(tree);
}
