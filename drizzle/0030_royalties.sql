CREATE TABLE "royalty_turns" (
	"hold_id" uuid NOT NULL,
	"is_refund" boolean DEFAULT false NOT NULL,
	"payee_id" uuid NOT NULL,
	"source" text NOT NULL,
	"character_id" uuid,
	"novel_id" uuid,
	"cash" integer NOT NULL,
	"won" integer NOT NULL,
	"percent" integer NOT NULL,
	"day" date NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"settlement_id" uuid,
	CONSTRAINT "royalty_turns_hold_id_is_refund_pk" PRIMARY KEY("hold_id","is_refund")
);
--> statement-breakpoint
ALTER TABLE "settlements" ALTER COLUMN "purchase_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "settlements" ALTER COLUMN "purchaser_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "settlements" ALTER COLUMN "novel_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "settlements" ALTER COLUMN "episode_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "settlements" ALTER COLUMN "episode_number" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "character_visitors" ADD COLUMN "first_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "settlements" ADD COLUMN "source" text DEFAULT 'episode' NOT NULL;--> statement-breakpoint
ALTER TABLE "settlements" ADD COLUMN "character_id" uuid;--> statement-breakpoint
ALTER TABLE "settlements" ADD COLUMN "character_name" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "royalty_turns" ADD CONSTRAINT "royalty_turns_hold_id_holds_id_fk" FOREIGN KEY ("hold_id") REFERENCES "public"."holds"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "royalty_turns" ADD CONSTRAINT "royalty_turns_payee_id_users_id_fk" FOREIGN KEY ("payee_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "royalty_turns" ADD CONSTRAINT "royalty_turns_character_id_characters_id_fk" FOREIGN KEY ("character_id") REFERENCES "public"."characters"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "royalty_turns" ADD CONSTRAINT "royalty_turns_novel_id_novels_id_fk" FOREIGN KEY ("novel_id") REFERENCES "public"."novels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "royalty_turns" ADD CONSTRAINT "royalty_turns_settlement_id_settlements_id_fk" FOREIGN KEY ("settlement_id") REFERENCES "public"."settlements"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "royalty_turns_open" ON "royalty_turns" USING btree ("payee_id","day") WHERE "royalty_turns"."settlement_id" is null;--> statement-breakpoint
ALTER TABLE "settlements" ADD CONSTRAINT "settlements_character_id_characters_id_fk" FOREIGN KEY ("character_id") REFERENCES "public"."characters"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "settlements" ADD CONSTRAINT "settlements_sale" CHECK ("settlements"."source" <> 'episode' or num_nulls("settlements"."purchase_id", "settlements"."purchaser_id", "settlements"."novel_id", "settlements"."episode_id", "settlements"."episode_number") = 0);