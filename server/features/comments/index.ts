export { findComment, findSubject } from './subject.ts';
