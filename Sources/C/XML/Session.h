// What every call into libxml2 needs before and after it.
#ifndef CWHORLXML_SESSION_H
#define CWHORLXML_SESSION_H

#include <libxml/parser.h>
#include <libxml/xmlerror.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>

#include "CWhorlXML.h"

#if LIBXML_VERSION >= 21200
typedef const xmlError *ErrorPointer;
#else
typedef xmlError *ErrorPointer;
#endif

// Unless it is told that a file is huge, libxml2 refuses a value or a text of more than 10 MB, such as an embedded
// image. A file of up to this size cannot have one, even with its entities, and so keeps all of libxml2's own limits.
enum { LargestOrdinaryFile = 9000000 - WhorlXMLEntityByteLimit };

// The text is UTF-8 by the time it is parsed, so the encoding that it declares no longer holds.
static inline int parserOptions(int byteCount) {
  int options = XML_PARSE_NOENT | XML_PARSE_NONET | XML_PARSE_NOCDATA | XML_PARSE_IGNORE_ENC;
  return byteCount > LargestOrdinaryFile ? options | XML_PARSE_HUGE : options;
}

// The error handler that the thread had before, which the program around us may have set.
typedef struct {
  xmlStructuredErrorFunc outerHandler;
  void *outerContext;
} Session;

// Sends this thread's errors to `handler`. Without one, libxml2 prints them.
static inline Session beginSession(xmlStructuredErrorFunc handler, void *context) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, xmlInitParser);

  Session session = {xmlStructuredError, xmlStructuredErrorContext};
  xmlSetStructuredErrorFunc(context, handler);
  return session;
}

static inline void endSession(Session session) {
  xmlSetStructuredErrorFunc(session.outerContext, session.outerHandler);
}

// Running out of memory ends the program, as it does in Swift.
static inline void *required(void *allocation) {
  if (!allocation) abort();
  return allocation;
}

#endif
