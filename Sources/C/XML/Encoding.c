// libxml2's conversion of text to UTF-8.
#include <libxml/encoding.h>
#include <string.h>

#include "Session.h"

static void ignoreError(void *context, ErrorPointer error) {}

// Older releases convert only as much as fits at once, so they are asked until the input stops shrinking.
static bool convertAll(xmlCharEncodingHandlerPtr converter, xmlBufferPtr input, xmlBufferPtr output) {
  int remaining;
  do {
    remaining = xmlBufferLength(input);
    xmlCharEncInFunc(converter, output, input);
  } while (xmlBufferLength(input) < remaining);
  return remaining == 0;
}

int whorl_xml_convert(const unsigned char *text, int count, const char *encoding, unsigned char *result, int capacity) {
  Session session = beginSession(ignoreError, NULL);
  xmlCharEncodingHandlerPtr converter = xmlFindCharEncodingHandler(encoding);
  xmlBufferPtr input = required(xmlBufferCreate());
  xmlBufferPtr output = required(xmlBufferCreate());

  bool isConverted = converter && xmlBufferAdd(input, text, count) == 0 && convertAll(converter, input, output);
  int length = isConverted && xmlBufferLength(output) <= capacity ? xmlBufferLength(output) : -1;
  if (length > 0) memcpy(result, xmlBufferContent(output), (size_t)length);

  xmlBufferFree(output);
  xmlBufferFree(input);
  if (converter) xmlCharEncCloseFunc(converter);
  endSession(session);
  return length;
}
