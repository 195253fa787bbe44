// libxml2's parser, kept from loading anything and from expanding without end.
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <pthread.h>
#include <string.h>

// The parts are headers, so that this is one unit of compilation, which inlines them.
#include "Tree.h"
#include "Validation.h"

enum {
  EntityDepthLimit = 8,
  // A parser's dictionary only grows, so the parser is replaced once that holds this many bytes.
  DictionaryLimit = 64 * 1024,
};

// What a thread keeps between files.
typedef struct {
  xmlParserCtxtPtr parser;
  const unsigned char *dtd;
  Validator *validator;
  Tree *tree;
} Worker;

static pthread_once_t once = PTHREAD_ONCE_INIT;
static pthread_key_t workerKey;

static void freeWorker(void *pointer) {
  Worker *worker = pointer;
  if (worker->parser) xmlFreeParserCtxt(worker->parser);
  freeValidator(worker->validator);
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

// An entity's content has a parser of its own, and attributes that only the DOCTYPE gives are left out.
static void onElement(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *space, int spaceCount,
                      const xmlChar **spaces, int attributeCount, int defaultCount, const xmlChar **attributes) {
  xmlParserCtxtPtr parser = context;
  Worker *worker = currentWorker();
  Tree *tree = worker->tree;
  if (tree->depth == WhorlXMLDepthLimit || tree->visible.faultCount > 0) {
    return refuse(parser, WhorlXMLFaultKindTooDeep, name);
  }
  WhorlXMLElement *element =
      openElement(tree, name, prefix, space, spaceCount, spaces, attributeCount - defaultCount, attributes);
  if (parser != worker->parser || parser->inputNr != 1) {
    if (element->parentDistance > 0) element->offset = element[-1].offset;
    return;
  }
  const xmlChar *opening = parser->input->cur;
  while (opening > parser->input->base && *opening != '<') opening--;
  element->offset = (long)parser->input->consumed + (opening - parser->input->base);
}

static void onElementEnd(void *parser, const xmlChar *name, const xmlChar *prefix, const xmlChar *space) {
  Tree *tree = currentWorker()->tree;
  if (tree->visible.faultCount == 0) closeElement(tree);
}

static void onText(void *parser, const xmlChar *start, int count) {
  Tree *tree = currentWorker()->tree;
  if (tree->visible.faultCount == 0) addText(tree, start, (size_t)count);
}

static void onInstruction(void *parser, const xmlChar *target, const xmlChar *data) {
  Tree *tree = currentWorker()->tree;
  if (tree->elements.size == 0 && xmlStrEqual(target, BAD_CAST "xml-stylesheet")) tree->visible.linksStyleSheet = true;
}

static xmlParserCtxtPtr newParser(void) {
  xmlParserCtxtPtr parser = required(xmlNewParserCtxt());
  parser->sax->entityDecl = onEntityDeclaration;
  parser->sax->getEntity = onEntityUse;
  parser->sax->startElementNs = onElement;
  parser->sax->endElementNs = onElementEnd;
  parser->sax->characters = parser->sax->ignorableWhitespace = onText;
  parser->sax->processingInstruction = onInstruction;
  parser->sax->externalSubset = NULL;
  parser->sax->resolveEntity = NULL;
  parser->sax->unparsedEntityDecl = NULL;
  parser->sax->comment = NULL;
  parser->sax->reference = NULL;
  return parser;
}

// MARK: Reading

// As a string, which libxml2 reads in place. From a buffer, it asks for more at every token of the last 250 bytes.
static void parseString(Worker *worker, const unsigned char *bytes, int count) {
  xmlParserCtxtPtr parser = worker->parser;
  xmlChar *string = required(malloc((size_t)count + 1));
  memcpy(string, bytes, (size_t)count);
  string[count] = 0;
  xmlCtxtReset(parser);
  xmlCtxtUseOptions(parser, XML_PARSE_NOENT | XML_PARSE_NONET | XML_PARSE_NOCDATA | XML_PARSE_IGNORE_ENC);
  inputPush(parser, required(xmlNewStringInputStream(parser, string)));
  xmlParseDocument(parser);
  if (!parser->wellFormed) failParse(worker, WhorlXMLFaultKindMalformed, "the file cannot be parsed");
  worker->tree->document = parser->myDoc;
  parser->myDoc = NULL;
  while (parser->inputNr > 0) xmlFreeInputStream(inputPop(parser));
  free(string);
}

// XML allows none, and the parser would take it for the end of the string.
static void refuseZero(Tree *tree, const unsigned char *bytes, const unsigned char *zero) {
  WhorlXMLFault *fault = addFault(tree, WhorlXMLFaultKindMalformed, "the file holds a zero byte");
  for (; bytes < zero; bytes++) {
    fault->line += *bytes == '\n';
    fault->column = *bytes == '\n' ? 1 : fault->column + ((*bytes & 0xC0) != 0x80);
  }
}

static void parse(Worker *worker, const unsigned char *bytes, int count) {
  if (!worker->parser) worker->parser = newParser();
  Tree *tree = worker->tree;
  // Some programs save the zero that ends their string.
  while (count > 0 && bytes[count - 1] == 0) count--;
  const unsigned char *zero = count > 0 ? memchr(bytes, 0, (size_t)count) : NULL;
  if (zero) refuseZero(tree, bytes, zero);
  else if (count > 0) parseString(worker, bytes, count);
  if (tree->elements.size == 0) failParse(worker, WhorlXMLFaultKindMalformed, "the file is empty");
  if (tree->visible.faultCount == 0) {
    finishTree(tree);
    tree->visible.hasDoctype = tree->document->intSubset != NULL;
  }
  // Nothing that a fault or a DOCTYPE left in the parser may reach the next file.
  if (!tree->visible.elements || tree->visible.hasDoctype || xmlDictGetUsage(worker->parser->dict) > DictionaryLimit) {
    xmlFreeParserCtxt(worker->parser);
    worker->parser = NULL;
  }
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
    if (worker->dtd != dtd) {
      freeValidator(worker->validator);
      worker->validator = newValidator(worker->dtd = dtd);
    }
    validate(worker->validator, tree);
  }
  xmlSetStructuredErrorFunc(outerContext, outerHandler);
  return &tree->visible;
}

void whorl_xml_free(WhorlXMLTree *tree) { freeTree((Tree *)tree); }
