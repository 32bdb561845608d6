ALTER TABLE "content_reports" DROP CONSTRAINT "content_reports_kind";--> statement-breakpoint
ALTER TABLE "tips" ADD COLUMN "hidden_reason" text;--> statement-breakpoint
ALTER TABLE "content_reports" ADD CONSTRAINT "content_reports_kind" CHECK ("content_reports"."kind" in ('character', 'novel', 'episode', 'comment', 'profile', 'tip'));