INSERT INTO packages (asset, base_amount, bonus_amount, cash_bonus_amount, bonus_hours, price_won, price_cents, popular, best, is_active, display_order) VALUES
  ('cash', 4900, 0, 0, 720, 4900, 349, false, false, true, 10),
  ('cash', 9900, 495, 0, 720, 9900, 699, true, false, true, 20),
  ('cash', 29900, 2990, 0, 720, 29900, 2099, false, false, true, 30),
  ('cash', 49900, 7485, 0, 720, 49900, 3499, false, true, true, 40),
  ('paint', 245, 0, 0, 720, 4900, 349, false, false, true, 10),
  ('paint', 495, 25, 0, 720, 9900, 699, true, false, true, 20),
  ('paint', 1495, 150, 0, 720, 29900, 2099, false, false, true, 30),
  ('paint', 2495, 375, 0, 720, 49900, 3499, false, true, true, 40);
--> statement-breakpoint
WITH coupon AS (
  INSERT INTO coupons (name, kind, value, created_at) VALUES
    ('{"ko": "다음 충전 할인", "en": "Next top-up", "ja": "次回チャージ割引", "zh-CN": "下次充值优惠", "zh-TW": "下次儲值優惠"}', 'percentage', 10, now())
  RETURNING id
)
INSERT INTO special_packages (name, description, tags, price_won, price_cents, contents, coupon_id, coupon_days, one_time, is_active, display_order)
SELECT
  '{"ko": "첫 인연 패키지", "en": "First Bond pack", "ja": "はじめてのご縁パック", "zh-CN": "初遇礼包", "zh-TW": "初遇禮包"}',
  '{"ko": "첫 캐릭터를 만들고 꾸미는 데 필요한 것을 담았어요.", "en": "Everything you need to make and dress your first character.", "ja": "最初のキャラクター作りに必要なものをそろえました。", "zh-CN": "创建并装扮第一个角色所需的一切。", "zh-TW": "建立並打扮第一個角色所需的一切。"}',
  '{}', 4900, 349, '{"cash": 5000, "paint": 50, "characterCreate": 1, "imageReroll": 2}', id, 30, true, true, 10
FROM coupon;
