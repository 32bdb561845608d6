import type { Feature } from '#server/platform/feature.ts';
import { answerMail, pruneGuestInquiries, screenshotAudience } from './error-reports/reports.ts';
import { inspectPicture, inspectPictures } from './moderation/pictures/inspect.ts';
import { inspectionAudience } from './moderation/pictures/judge.ts';
import { personalData } from './personal-data.ts';
import { finishErasures } from './privacy/erase.ts';
import { publishSiteTexts } from './texts.ts';

export const siteFeature: Feature = {
  jobs: [answerMail, inspectPicture],
  schedules: [inspectPictures, finishErasures, pruneGuestInquiries],
  imageScopes: { reports: screenshotAudience, inspection: inspectionAudience },
  seed: publishSiteTexts,
  personalData,
};
