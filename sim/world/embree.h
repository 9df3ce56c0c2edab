#pragma once

#if LASTSEEN_EMBREE == 3
#include <embree3/rtcore.h>
#else
#include <embree4/rtcore.h>
#endif

// The calls that differ between Embree 3 and 4.
namespace lastseen::embree {

#if LASTSEEN_EMBREE == 3

using Context = RTCIntersectContext;

inline Context new_context() {
  Context context;
  rtcInitIntersectContext(&context);
  return context;
}

inline void intersect(RTCScene scene, Context& context, RTCRayHit& ray) { rtcIntersect1(scene, &context, &ray); }

inline void occlude(RTCScene scene, Context& context, RTCRay& ray) { rtcOccluded1(scene, &context, &ray); }

inline void occlude(RTCScene scene, Context& context, const int* valid, RTCRay16& packet) {
  context.flags = RTC_INTERSECT_CONTEXT_FLAG_COHERENT;
  rtcOccluded16(valid, scene, &context, &packet);
}

#else

using Context = RTCRayQueryContext;

inline Context new_context() {
  Context context;
  rtcInitRayQueryContext(&context);
  return context;
}

inline void intersect(RTCScene scene, Context& context, RTCRayHit& ray) {
  RTCIntersectArguments arguments;
  rtcInitIntersectArguments(&arguments);
  arguments.context = &context;
  rtcIntersect1(scene, &ray, &arguments);
}

inline void occlude(RTCScene scene, Context& context, RTCRay& ray) {
  RTCOccludedArguments arguments;
  rtcInitOccludedArguments(&arguments);
  arguments.context = &context;
  rtcOccluded1(scene, &ray, &arguments);
}

inline void occlude(RTCScene scene, Context& context, const int* valid, RTCRay16& packet) {
  RTCOccludedArguments arguments;
  rtcInitOccludedArguments(&arguments);
  arguments.context = &context;
  arguments.flags = RTC_RAY_QUERY_FLAG_COHERENT;
  rtcOccluded16(valid, scene, &packet, &arguments);
}

#endif

}  // namespace lastseen::embree
