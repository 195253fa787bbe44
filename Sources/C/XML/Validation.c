// libxml2's validation of a document against a DTD.
#include <stdint.h>
#include <string.h>

#include "Session.h"

static xmlDtdPtr parseDTD(const char *text) {
  xmlParserInputBufferPtr input = xmlParserInputBufferCreateMem(text, (int)strlen(text), XML_CHAR_ENCODING_NONE);
  return required(xmlIOParseDTD(NULL, input, XML_CHAR_ENCODING_NONE));
}

typedef struct {
  void *context;
  WhorlXMLViolationHandler handler;
  bool hasReported;
} Reporter;

// Stores each element's index in document order in its `_private`, and returns the index that comes next.
static intptr_t numberElements(xmlNodePtr element, intptr_t index) {
  for (; element; element = xmlNextElementSibling(element)) {
    element->_private = (void *)index;
    index = numberElements(xmlFirstElementChild(element), index + 1);
  }
  return index;
}

static void onViolation(void *context, ErrorPointer error) {
  if (error->level < XML_ERR_ERROR || error->domain != XML_FROM_VALID) return;

  Reporter *reporter = context;
  xmlNodePtr node = error->node;
  long element = node && node->type == XML_ELEMENT_NODE ? (long)(intptr_t)node->_private : 0;
  reporter->handler(reporter->context, element, error->message ? error->message : "");
  reporter->hasReported = true;
}

void whorl_xml_validate(const char *dtdText, const unsigned char *text, int count, void *context,
                        WhorlXMLViolationHandler handler) {
  Reporter reporter = {.context = context, .handler = handler};
  Session session = beginSession(onViolation, &reporter);
  xmlDtdPtr dtd = parseDTD(dtdText);
  xmlDocPtr document = xmlReadMemory((const char *)text, count, NULL, NULL, parserOptions(count));
  xmlValidCtxtPtr validation = required(xmlNewValidCtxt());

  numberElements(xmlDocGetRootElement(document), 0);
  bool isValid = document && xmlValidateDtd(validation, document, dtd);
  if (!isValid && !reporter.hasReported) handler(context, 0, "the file does not follow the DTD");

  xmlFreeValidCtxt(validation);
  xmlFreeDoc(document);
  xmlFreeDtd(dtd);
  endSession(session);
}
