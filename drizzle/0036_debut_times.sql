ALTER TABLE "debuts" ADD COLUMN "listed_at" timestamp (3) with time zone;--> statement-breakpoint
CREATE INDEX "debuts_listed" ON "debuts" USING btree ("listed_at");